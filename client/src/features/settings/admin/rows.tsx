import { type ReactNode, useRef } from 'react';
import { type FieldValues, useFieldArray } from 'react-hook-form';
import type { SectionForm } from '@/lib/admin/use-section-form';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { EmptyState } from '@/ui/states';
import { useSettingsMessages } from './messages';

type Props = {
  form: SectionForm;
  words: { row: string; add: string; empty: string };
  blank: FieldValues;
  max: number;
  /** Whether the site shows the rows in the order that they have here. */
  isOrdered?: boolean;
  /** The fields of the row at a dotted path. */
  children(path: string): ReactNode;
};

/** The `items` of a section, to add to, reorder and remove from. */
export function Rows({ form, words, blank, max, isOrdered, children }: Props): ReactNode {
  const t = useSettingsMessages().rows;
  const { fields, append, remove, move } = useFieldArray({ control: form.control, name: 'items' });
  const list = useRef<HTMLDivElement>(null);

  function removeRow(index: number): void {
    remove(index);
    // The button goes with its row, and would take the focus away with it.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={list} tabIndex={-1} className="col-span-full space-y-4 outline-none">
      {fields.length === 0 && <EmptyState title={words.empty} />}
      {fields.map(({ id }, index) => (
        <fieldset
          key={id}
          className="grid min-w-0 gap-x-6 gap-y-4 rounded-panel border px-4 pt-2 pb-3 sm:grid-cols-2 sm:px-5"
        >
          <legend className="-ml-2 px-2 text-base font-semibold">{`${words.row} ${index + 1}`}</legend>
          {children(`items.${index}`)}
          <div className="col-span-full flex flex-wrap justify-end gap-2">
            {isOrdered && fields.length > 1 && (
              <Button variant="ghost" size="sm" onClick={() => move(index, index === 0 ? 1 : index - 1)}>
                {index === 0 ? t.down : t.up}
              </Button>
            )}
            <Button variant="danger" size="sm" onClick={() => removeRow(index)}>
              {t.remove}
            </Button>
          </div>
        </fieldset>
      ))}
      {fields.length < max ? (
        <Button variant="secondary" onClick={() => append(blank)}>
          <Icon name="plus" />
          {words.add}
        </Button>
      ) : (
        <p className="text-sm text-muted">{t.full(max)}</p>
      )}
    </div>
  );
}
