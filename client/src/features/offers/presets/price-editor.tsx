import { type PriceList, priceListForm } from '@shared/forms/offer-presets';
import { formatEuros } from '@shared/rules/numbers';
import { OFFER_WORDS } from '@shared/rules/offer-words';
import { BILLINGS, itemName } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { eurosAsTyped } from '@/lib/admin/typed-amounts';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Button, IconButton } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { PRICE_LIST_PATH } from '../admin/api';
import { useOfferAdminMessages } from '../admin/messages';
import { SaveBar } from './save-bar';
import { usePresetForm } from './use-preset-form';

type Values = { items: (Omit<PriceList['items'][number], 'unitCents'> & { unitCents: string })[]; version: number };

const toValues = ({ items, version }: PriceList): Values => ({
  items: items.map((item) => ({ ...item, unitCents: item.unitCents === null ? '' : eurosAsTyped(item.unitCents) })),
  version,
});

export function PriceEditor({ list }: { list: PriceList }): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const { form, field, submit, bar } = usePresetForm<Values, PriceList>(
    PRICE_LIST_PATH,
    priceListForm,
    list,
    toValues,
    (body) => api(PRICE_LIST_PATH, { method: 'PUT', body }),
  );
  const items = useFieldArray({ control: form.control, name: 'items' });
  return (
    <form noValidate autoComplete="off" onSubmit={submit} className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-base text-muted">{t.prices.text}</p>
      {items.fields.map(({ id }, index) => (
        <fieldset
          key={id}
          aria-label={t.line.name(index + 1)}
          className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-start gap-3 border-t pt-4 lg:grid-cols-[2fr_2fr_1fr_1fr_auto]"
        >
          <TextField
            label={OFFER_WORDS[language].description}
            className="max-lg:col-span-full"
            {...field(`items.${index}.description`)}
          />
          <TextField
            label={t.prices.english}
            lang="en"
            className="max-lg:col-span-full"
            {...field(`items.${index}.descriptionEn`)}
          />
          <TextField label={t.fields.price} inputMode="decimal" {...field(`items.${index}.unitCents`)} />
          <SelectField label={t.fields.billing} {...field(`items.${index}.billing`)}>
            {BILLINGS.map((billing) => (
              <option key={billing} value={billing}>
                {t.billings[billing]}
              </option>
            ))}
          </SelectField>
          <IconButton icon="close" label={t.line.remove} className="mt-7" onClick={() => items.remove(index)} />
        </fieldset>
      ))}
      <Button
        variant="secondary"
        className="justify-self-start"
        onClick={() => items.append({ description: '', descriptionEn: '', billing: 'once', unitCents: '' })}
      >
        <Icon name="plus" />
        {t.line.add}
      </Button>
      <SaveBar {...bar} />
      <div className="grid max-w-xl gap-2 rounded-panel border bg-surface p-4 text-sm">
        <p className="text-muted">{t.prices.soc}</p>
        {list.socItems.map((item) => (
          <p key={item.description} className="flex justify-between gap-4">
            {itemName(item, language)}
            <span className="text-right tabular-nums">
              {formatEuros(item.unitCents ?? 0, language)} · {t.billings[item.billing]}
            </span>
          </p>
        ))}
      </div>
    </form>
  );
}
