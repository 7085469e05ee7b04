import { MAX_PRICE_CENTS } from '@shared/forms/settings';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { eurosAsTyped, typedEuros } from '@/lib/admin/typed-amounts';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextField } from '@/ui/field';
import { useAnalyticsMessages } from './messages';

const SCHEMA = z.object({ contactCents: typedEuros(MAX_PRICE_CENTS), quoteCents: typedEuros(MAX_PRICE_CENTS) });

export function EstimatesPanel(): ReactNode {
  const t = useAnalyticsMessages().settings;
  return (
    <SettingsForm
      section="estimates"
      description={t.description}
      schema={SCHEMA}
      toValues={(saved) => ({
        contactCents: eurosAsTyped(saved.contactCents),
        quoteCents: eurosAsTyped(saved.quoteCents),
      })}
    >
      {({ field }) => (
        <>
          <TextField label={t.contact} {...field('contactCents')} inputMode="decimal" />
          <TextField label={t.quote} {...field('quoteCents')} inputMode="decimal" />
        </>
      )}
    </SettingsForm>
  );
}
