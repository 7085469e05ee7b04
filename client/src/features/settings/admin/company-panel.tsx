import { optional } from '@shared/forms/fields';
import { MAX_CAPITAL_CENTS, settingsSchema } from '@shared/forms/settings';
import type { ReactNode } from 'react';
import { eurosAsTyped, typedEuros } from '@/lib/admin/typed-amounts';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { useSettingsMessages } from './messages';

const SCHEMA = settingsSchema.shape.company.extend({ paidUpCapitalCents: optional(typedEuros(MAX_CAPITAL_CENTS)) });

export function CompanyPanel(): ReactNode {
  const t = useSettingsMessages().company;
  return (
    <SettingsForm
      section="company"
      description={t.description}
      schema={SCHEMA}
      toValues={({ paidUpCapitalCents: cents }) => ({ paidUpCapitalCents: cents === null ? '' : eurosAsTyped(cents) })}
    >
      {({ field }) => (
        <>
          <TextField {...t.brand} {...field('brand')} />
          <TextField {...t.legalName} {...field('legalName')} />
          <TextField {...t.address} {...field('address')} className="col-span-full" />
          <TextField {...t.vatNumber} {...field('vatNumber')} inputMode="numeric" />
          <TextField {...t.rea} {...field('rea')} />
          <TextField {...t.capital} {...field('paidUpCapitalCents')} inputMode="decimal" />
          <TextField {...t.pec} {...field('pec')} type="email" />
          <Checkbox label={t.soleShareholder} {...field('soleShareholder')} />
        </>
      )}
    </SettingsForm>
  );
}
