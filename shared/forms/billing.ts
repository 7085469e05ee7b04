import * as z from 'zod';
import { type BillingData, isInItaly, isPersonalTaxCode } from '../rules/customers';
import type { Localized } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import { isVatNumber, tidyVatNumber } from '../rules/vat-number';
import { company, email, line, optional } from './fields';
import { problem } from './issues';

const code = (tidy: (text: string) => string = (text) => text) =>
  optional(
    line(40).overwrite((text) =>
      tidy(text)
        .replace(/[\s.()]/g, '')
        .toUpperCase(),
    ),
  ).transform((text) => text || null);

export const billingFields = {
  name: optional(company),
  address: optional(line(MAX_LENGTH.name)),
  postalCode: optional(line(12)),
  city: optional(line(60)),
  province: optional(line(30).overwrite((text) => text.replace(/^\(?([a-z]{2})\)?$/i, (_, id) => id.toUpperCase()))),
  country: optional(line(40)),
  vatNumber: code(tidyVatNumber),
  taxCode: code((text) => text.replace(/^(c\.\s?f\.?|cf(?=[\s:\d])|codice fiscale)[\s:]*/i, '')),
  sdiCode: code((text) => text.replace(/^(codice )?(sdi|destinatario|univoco)[\s:]+/i, '')),
  pec: optional(email),
};

const ITALIAN_RULES: [keyof BillingData, (text: string) => boolean, Localized][] = [
  ['postalCode', (text) => /^\d{5}$/.test(text), { it: 'servono 5 cifre', en: 'must be 5 digits in Italy' }],
  [
    'province',
    (text) => /^[A-Z]{2}$/.test(text),
    { it: 'scrivi la sigla, come MI', en: 'enter its two letters, such as MI' },
  ],
  [
    'vatNumber',
    isVatNumber,
    {
      it: 'controlla le 11 cifre; se è estera, indica il paese',
      en: 'check the 11 digits; if it isn’t Italian, give the country',
    },
  ],
  [
    'taxCode',
    (text) => isVatNumber(text) || isPersonalTaxCode(text),
    { it: 'controlla le 11 cifre o i 16 caratteri', en: 'check the 11 digits or the 16 characters' },
  ],
  [
    'sdiCode',
    (text) => /^[A-Z\d]{6,7}$/.test(text),
    { it: 'servono 7 caratteri, o 6 per un ente pubblico', en: 'must be 7 characters, or 6 for a public body' },
  ],
];

/** Holds a customer in Italy to the Italian formats. Those of other countries are taken as typed. */
export function checkBilling(billing: BillingData, context: z.RefinementCtx): void {
  if (!isInItaly(billing.country)) return;
  for (const [field, isValid, hint] of ITALIAN_RULES) {
    const value = billing[field];
    if (typeof value === 'string' && !isValid(value)) {
      context.addIssue({ code: 'custom', path: [field], ...problem(hint) });
    }
  }
}

export const billingForm = z.object(billingFields).superRefine(checkBilling);
