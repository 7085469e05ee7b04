import { typed } from '@shared/forms/fields';
import { MAX_PRICE_CENTS } from '@shared/forms/settings';
import { formatNumber } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { eurosAsTyped, typedEuros } from '@/lib/admin/typed-amounts';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextField } from '@/ui/field';
import { useSettingsMessages } from './messages';

function readPercent(text: string): number | null {
  const digits = /^(\d{1,3}(?:[.,]\d{1,2})?)\s*%?$/.exec(text)?.[1];
  const percent = Number(digits?.replace(',', '.'));
  return percent <= 100 ? percent : null;
}

const SCHEMA = z.object({
  activationCents: typedEuros(MAX_PRICE_CENTS),
  endpointYearCents: typedEuros(MAX_PRICE_CENTS),
  vatPercent: typed(readPercent, {
    it: 'scrivi una percentuale da 0 a 100, come 22',
    en: 'enter a percentage from 0 to 100, such as 22',
  }),
});

export function PricingPanel(): ReactNode {
  const t = useSettingsMessages().pricing;
  return (
    <SettingsForm
      section="pricing"
      description={t.description}
      schema={SCHEMA}
      toValues={(saved) => ({
        activationCents: eurosAsTyped(saved.activationCents),
        endpointYearCents: eurosAsTyped(saved.endpointYearCents),
        vatPercent: formatNumber(saved.vatPercent, 'it', 2),
      })}
    >
      {({ field }) => (
        <>
          <TextField {...t.activation} {...field('activationCents')} inputMode="decimal" />
          <TextField {...t.endpoint} {...field('endpointYearCents')} inputMode="decimal" />
          <TextField {...t.vat} {...field('vatPercent')} inputMode="decimal" />
        </>
      )}
    </SettingsForm>
  );
}
