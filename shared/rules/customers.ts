import type { Localized } from './language';

export const BILLING_FIELDS = [
  'name',
  'address',
  'postalCode',
  'city',
  'province',
  'country',
  'vatNumber',
  'taxCode',
  'sdiCode',
  'pec',
] as const;
export type BillingField = (typeof BILLING_FIELDS)[number];

/** What an invoice needs of a customer. No country means Italy. */
export type BillingData = Record<BillingField, string | null>;

export const BILLING_LABELS: Record<BillingField, Localized> = {
  name: { it: 'Ragione sociale', en: 'Legal name' },
  address: { it: 'Indirizzo della sede', en: 'Registered address' },
  postalCode: { it: 'CAP', en: 'Postcode' },
  city: { it: 'Comune', en: 'Town' },
  province: { it: 'Provincia', en: 'Province' },
  country: { it: 'Paese', en: 'Country' },
  vatNumber: { it: 'Partita IVA', en: 'VAT number' },
  taxCode: { it: 'Codice fiscale', en: 'Tax code' },
  sdiCode: { it: 'Codice SDI', en: 'SDI code' },
  pec: { it: 'PEC', en: 'PEC' },
};

export const isInItaly = (country: string | null | undefined): boolean =>
  !country || /^(it|ita|italia|italy)$/i.test(country);

/** "Via Roma 1, 20121 Milano (MI)", or null when no part is known. */
export function seatLine({ address, postalCode, city, province, country }: BillingData): string | null {
  const town = [postalCode, city, province && `(${province})`].filter(Boolean).join(' ');
  return [address, town, isInItaly(country) ? null : country].filter(Boolean).join(', ') || null;
}

/** What A to Z, and equally 0 to 9, count for in the odd places of a tax code. */
const ODD_PLACE_VALUES = [1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23];

// Letters stand in for digits when two people would otherwise share a code.
const PERSONAL_TAX_CODE = /^[A-Z]{6}[\dLMNP-V]{2}[A-EHLMPRST][\dLMNP-V]{2}[A-Z][\dLMNP-V]{3}[A-Z]$/;

/** A person's codice fiscale: sixteen characters, the last of them a check letter. */
export function isPersonalTaxCode(text: string): boolean {
  if (!PERSONAL_TAX_CODE.test(text)) return false;
  const values = [...text].map((mark) => Number.parseInt(mark, 36)).map((value) => (value < 10 ? value : value - 10));
  const counted = values.slice(0, 15).map((value, index) => (index % 2 === 0 ? (ODD_PLACE_VALUES[value] ?? 0) : value));
  return counted.reduce((sum, value) => sum + value, 0) % 26 === values[15];
}

/** The fields to which `given` brings something new. A blank or a change of case is nothing new. */
export function changedFields(stored: BillingData, given: BillingData): BillingField[] {
  return BILLING_FIELDS.filter((field) => given[field] && given[field].toLowerCase() !== stored[field]?.toLowerCase());
}
