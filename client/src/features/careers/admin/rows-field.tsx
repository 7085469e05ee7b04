import { MAX_LENGTH, MAX_LIST_ROWS } from '@shared/rules/limits';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { type Control, useController } from 'react-hook-form';
import { useCommonMessages } from '@/lib/messages';
import { Button, IconButton } from '@/ui/button';
import { useFieldWiring } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { useCareerAdminMessages } from './messages';
import type { ListName, PositionValues } from './position-values';

type Props = { name: ListName; control: Control<PositionValues>; optional?: boolean };

/** A list of short lines. Enter starts the next one. */
export function RowsField({ name, control, optional }: Props): ReactNode {
  const { lists, form } = useCareerAdminMessages();
  const common = useCommonMessages();
  const t = lists[name];
  const { field, fieldState } = useController({ name, control });
  const [{ id: _, ...wiring }, notes] = useFieldWiring({ error: fieldState.error?.message });
  const wantsFocus = useRef<number>(undefined);
  const rows = field.value;
  const isFull = rows.length >= MAX_LIST_ROWS;

  function change(next: string[], focusedRow?: number): void {
    wantsFocus.current = focusedRow;
    field.onChange(next);
  }

  function addBelow(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!isFull) change(rows.toSpliced(index + 1, 0, ''), index + 1);
  }

  function attach(input: HTMLInputElement | null, index: number): void {
    if (index === 0) field.ref(input);
    if (!input || wantsFocus.current !== index) return;
    wantsFocus.current = undefined;
    input.focus();
  }

  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="mb-1.5 flex w-full items-baseline justify-between text-sm font-medium">
        {t.label} {optional && <span className="text-xs font-normal text-muted">{common.optional}</span>}
      </legend>
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is its position, and holds no state of its own
        <div key={index} className="flex gap-1 not-first-of-type:mt-2">
          <input
            {...wiring}
            ref={(input) => attach(input, index)}
            aria-label={`${t.row} ${index + 1}`}
            className="control"
            maxLength={MAX_LENGTH.listRow}
            value={row}
            onChange={({ target }) => change(rows.with(index, target.value))}
            onKeyDown={(event) => addBelow(event, index)}
          />
          {rows.length > 1 && (
            <IconButton
              icon="close"
              label={form.removeRow(`${t.row} ${index + 1}`)}
              onClick={() => change(rows.toSpliced(index, 1), Math.max(index - 1, 0))}
            />
          )}
        </div>
      ))}
      {notes}
      <Button
        variant="ghost"
        size="sm"
        className="mt-1"
        disabled={isFull}
        onClick={() => change([...rows, ''], rows.length)}
      >
        <Icon name="plus" />
        {t.add}
      </Button>
    </fieldset>
  );
}
