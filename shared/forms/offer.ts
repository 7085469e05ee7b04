import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { MAX_LENGTH, MAX_QUOTE_ENDPOINTS } from '../rules/limits';
import { parseEuros } from '../rules/numbers';
import { offerTotals } from '../rules/offer-totals';
import {
  BILLINGS,
  CURRENT_OFFER_STATUSES,
  MAX_ANSWER_NAME,
  MAX_OFFER_LINES,
  MAX_OFFER_NOTE,
  OFFER_ANSWERS,
  OFFER_STATES,
  type OfferLine,
} from '../rules/offers';
import { SERVICES } from '../rules/services';
import { OFFER_SORTS } from '../rules/sorts';
import { listQuery } from './api';
import { billingForm } from './billing';
import {
  clearable,
  company,
  count,
  day,
  email,
  expected,
  line,
  longText,
  optional,
  paragraphs,
  recordId,
} from './fields';
import { problem } from './issues';

const MAX_UNIT_CENTS = 1_000_000_000;
const MAX_NET_CENTS = 100_000_000_000;

/** A number as it is, or as typed the Italian way, with up to two decimals. `read` gets the typed hundredths. */
function amount(bounds: z.ZodNumber, read: (hundredths: number) => number, example: string) {
  const hint = { it: `scrivi un numero come ${example}`, en: `enter a number such as ${example}` };
  return z.preprocess((value: string | number, context) => {
    if (typeof value !== 'string' || value.trim() === '') return value;
    const hundredths = parseEuros(value.replace(/\s*%\s*$/, ''));
    if (hundredths === null) context.addIssue({ code: 'custom', ...problem(hint) });
    return hundredths === null ? z.NEVER : read(hundredths);
  }, bounds);
}

const TWO_DECIMALS = problem({ it: 'al massimo due decimali', en: 'at most two decimals' });
const decimal = z.number().refine((value) => Number(value.toFixed(2)) === value, TWO_DECIMALS);
const percent = amount(decimal.min(0).max(100), (hundredths) => hundredths / 100, '12,5');

const quantity = amount(
  decimal.max(MAX_QUOTE_ENDPOINTS).refine((value) => value > 0, problem({ it: 'più di zero', en: 'more than zero' })),
  (hundredths) => hundredths / 100,
  '2,5',
);

export const unitCents = amount(
  z
    .number()
    .int()
    .min(0)
    .refine((cents) => cents <= MAX_UNIT_CENTS, problem({ it: 'al massimo 10 milioni', en: 'at most 10 million' })),
  (cents) => cents,
  '1.250,00',
);

export const offerLineForm = z
  .object({
    description: line(MAX_LENGTH.listRow),
    details: paragraphs(MAX_OFFER_NOTE).default(''),
    billing: z.enum(BILLINGS),
    quantity,
    unitCents: optional(unitCents),
    discountPercent: optional(percent).transform((value) => value ?? 0),
    needsPrice: z.boolean().optional(),
  })
  .transform(
    ({ needsPrice, unitCents: cents, ...rest }): OfferLine => ({
      ...rest,
      unitCents: cents ?? 0,
      ...((cents === null || (needsPrice && cents === 0)) && { needsPrice: true }),
    }),
  );

const draftFields = z.object({
  firstName: line(MAX_LENGTH.name),
  lastName: line(MAX_LENGTH.name),
  email: optional(email).transform((address) => address ?? ''),
  company: optional(company),
  address: optional(line(MAX_LENGTH.listRow)),
  taxId: optional(line(MAX_LENGTH.name)),
  language: z.enum(LANGUAGES),
  title: line(MAX_LENGTH.title),
  introduction: optional(longText),
  lines: z
    .array(offerLineForm)
    .max(MAX_OFFER_LINES)
    .refine((lines) => offerTotals(lines, 0).netCents <= MAX_NET_CENTS, {
      when: ({ issues }) => issues.length === 0,
      ...problem({ it: 'il totale supera un miliardo di euro', en: 'the total is over a billion euros' }),
    }),
  vatPercent: percent,
  paymentTerms: optional(paragraphs(MAX_OFFER_NOTE)),
  service: z.enum(SERVICES).optional(),
  serviceTerms: clearable(longText),
  coverMessage: clearable(paragraphs(MAX_OFFER_NOTE)),
  validUntil: day,
  needsReview: z.boolean().default(false),
});

/** Without it, a call acts on the draft as it is now. */
const version = z.number().int().min(1).optional();

/** A draft may be unfinished: `unfinishedFields` says what sending still needs. */
export const offerDraftForm = draftFields.extend({ version });
export type OfferDraftForm = z.output<typeof offerDraftForm>;

export const offerSendForm = z.object({ version }).default({});

const origins = { socQuoteId: recordId, contactId: recordId, appointmentId: recordId, personId: recordId };

export const offerBasisForm = z
  .object({ ...origins, dealId: recordId, service: z.enum(SERVICES) })
  .partial()
  .refine(
    ({ dealId, service, ...origin }) => Object.values(origin).filter(Boolean).length <= 1,
    problem({ it: 'indica una sola richiesta o persona', en: 'name only one request or person' }),
  );
export type OfferBasis = z.output<typeof offerBasisForm>;

export const offerListQuery = listQuery(OFFER_STATES, OFFER_SORTS).and(z.object(origins).partial());
export type OfferListQuery = z.output<typeof offerListQuery>;

/** `sent` takes an outcome back. */
export const offerStatusForm = z.object({ status: z.enum(CURRENT_OFFER_STATUSES), expected: expected(['status']) });
export type OfferStatusForm = z.output<typeof offerStatusForm>;

export const offerAnswerForm = z.object({
  answer: z.enum(OFFER_ANSWERS),
  name: optional(line(MAX_ANSWER_NAME)),
  note: optional(paragraphs(MAX_OFFER_NOTE)),
  /** Read only with an acceptance. */
  billing: billingForm.optional(),
});
export type OfferAnswerForm = z.output<typeof offerAnswerForm>;

const inBothLanguages = (max: number) => z.object({ it: paragraphs(max), en: paragraphs(max) });

export const offerSettings = z.object({
  validityDays: count(1, 365),
  paymentTerms: inBothLanguages(MAX_OFFER_NOTE),
  terms: inBothLanguages(MAX_LENGTH.description),
  /** The clauses that the second signature approves. Blank leaves that block out. */
  specificApproval: inBothLanguages(MAX_OFFER_NOTE),
});
