import { BILLING_FIELDS, BILLING_LABELS, type BillingField } from '@shared/rules/customers';
import type { ComponentProps, ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { TextField } from './field';

type Input = Omit<ComponentProps<typeof TextField>, 'label'>;

const CODE: Input = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };
const WIDE = 'col-span-2';

const INPUTS: Record<BillingField, Input> = {
  name: { className: WIDE, autoComplete: 'organization' },
  address: { className: WIDE, autoComplete: 'address-line1' },
  postalCode: { autoComplete: 'postal-code' },
  city: { autoComplete: 'address-level2' },
  province: CODE,
  country: { autoComplete: 'country-name', placeholder: 'Italia' },
  vatNumber: { ...CODE, className: 'max-sm:col-span-2' },
  taxCode: { ...CODE, className: 'max-sm:col-span-2' },
  sdiCode: { ...CODE, className: 'max-sm:col-span-2' },
  pec: { className: 'max-sm:col-span-2', autoComplete: 'off', inputMode: 'email', autoCapitalize: 'none' },
};

/** A customer's billing data, as they or a member type it. `field` ties each input to its form. */
export function BillingFields({ field }: { field(name: BillingField): Input }): ReactNode {
  const language = useLanguage();
  return (
    <div className="grid grid-cols-2 gap-4">
      {BILLING_FIELDS.map((name) => (
        <TextField key={name} label={BILLING_LABELS[name][language]} {...INPUTS[name]} {...field(name)} />
      ))}
    </div>
  );
}
