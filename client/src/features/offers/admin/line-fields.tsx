import type { Language } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import { formatEuros } from '@shared/rules/numbers';
import { lineCents } from '@shared/rules/offer-totals';
import { OFFER_WORDS } from '@shared/rules/offer-words';
import { BILLINGS, MAX_OFFER_LINES } from '@shared/rules/offers';
import { type ReactNode, useRef } from 'react';
import { useFieldArray } from 'react-hook-form';
import { useLanguage } from '@/lib/i18n';
import { toast } from '@/lib/toast';
import { Button, IconButton } from '@/ui/button';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { BLANK_LINE, readLine, type TypedLine, typedLine } from './draft-values';
import { useOfferAdminMessages } from './messages';
import { PricePicker } from './price-picker';
import type { DraftForm } from './use-draft-form';

type Props = { draft: Pick<DraftForm, 'form' | 'field' | 'values'>; offerLanguage: Language };

export function LineFields({ draft: { form, field, values }, offerLanguage }: Props): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const words = OFFER_WORDS[language];
  const lines = useFieldArray({ control: form.control, name: 'lines' });
  const addButton = useRef<HTMLButtonElement>(null);
  const error = form.formState.errors.lines;

  function add(line: TypedLine): void {
    form.clearErrors('lines');
    lines.append(line, { focusName: `lines.${lines.fields.length}.description` });
  }

  function remove(index: number): void {
    const line = form.getValues(`lines.${index}`);
    lines.remove(index);
    addButton.current?.focus({ preventScroll: true });
    if (!line.description) return;
    const action = { label: t.line.undo, onClick: () => lines.insert(index, line) };
    toast({ title: t.line.removed, description: line.description, action });
  }

  return (
    <>
      {lines.fields.map(({ id }, index) => {
        const line = readLine(values.lines[index]);
        return (
          <fieldset
            key={id}
            aria-label={t.line.name(index + 1)}
            className="col-span-full grid min-w-0 grid-cols-2 gap-x-3 gap-y-4 rounded-panel border bg-surface p-4 pb-2 sm:grid-cols-4"
          >
            <TextField
              label={words.description}
              className="col-span-full"
              maxLength={MAX_LENGTH.listRow}
              {...field(`lines.${index}.description`)}
            />
            <TextAreaField
              label={t.fields.details}
              optional
              rows={Math.min(10, Math.max(2, values.lines[index]?.details.split('\n').length ?? 0))}
              className="col-span-full"
              {...field(`lines.${index}.details`)}
            />
            <TextField label={words.quantity} inputMode="decimal" {...field(`lines.${index}.quantity`)} />
            <TextField label={t.fields.price} inputMode="decimal" {...field(`lines.${index}.unitCents`)} />
            <TextField label={t.fields.discount} inputMode="decimal" {...field(`lines.${index}.discountPercent`)} />
            <SelectField label={t.fields.billing} {...field(`lines.${index}.billing`)}>
              {BILLINGS.map((billing) => (
                <option key={billing} value={billing}>
                  {t.billings[billing]}
                </option>
              ))}
            </SelectField>
            <div className="col-span-full -mt-2 flex items-center">
              <p className="grow font-semibold tabular-nums">
                {line && !line.needsPrice ? formatEuros(lineCents(line), language) : '–'}
              </p>
              {index > 0 && (
                <IconButton
                  icon="arrow-down"
                  label={t.line.up}
                  className="rotate-180"
                  onClick={() => lines.move(index, index - 1)}
                />
              )}
              <IconButton icon="close" label={t.line.remove} onClick={() => remove(index)} />
            </div>
          </fieldset>
        );
      })}
      <div className="col-span-full flex flex-wrap gap-2">
        <Button
          ref={addButton}
          variant="secondary"
          disabled={lines.fields.length >= MAX_OFFER_LINES}
          onClick={() => add(BLANK_LINE)}
        >
          <Icon name="plus" />
          {t.line.add}
        </Button>
        <PricePicker
          offerLanguage={offerLanguage}
          disabled={lines.fields.length >= MAX_OFFER_LINES}
          onPick={(line) => add(typedLine(line))}
        />
        <p role="alert" className="basis-full text-sm text-danger empty:hidden">
          {error?.message ?? error?.root?.message}
        </p>
      </div>
    </>
  );
}
