import { company, email, line, longText, optional, personName, phone, typed } from '@shared/forms/fields';
import { DAY_MS, type Day } from '@shared/rules/days';
import type { DateOrder } from '@shared/rules/imports';
import { LANGUAGES, type Language } from '@shared/rules/language';
import { statusName } from '@shared/rules/requests';
import { SERVICE_NAMES, SERVICES, type Service } from '@shared/rules/services';
import { CONTACT_STATUSES, type ContactStatus } from '@shared/rules/statuses';
import { type Lead, problem } from '@shared/schema';
import * as z from 'zod';
import { readDate } from './dates';
import { plainWord } from './headings';

/** Reads a cell as one of these values, each known by its own name and by the given words. */
function oneOf<Value extends string>(
  values: readonly Value[],
  words: (value: Value) => string[],
): (text: string) => Value | null {
  const known = new Map(
    values.flatMap((value) => [value, ...words(value)].map((word) => [plainWord(word), value] as const)),
  );
  return (text) => known.get(plainWord(text)) ?? null;
}

const SERVICE_WORDS: Record<Service, string[]> = {
  soc: ['servizi SOC', 'SOC services'],
  vapt: ['penetration test', 'pentest', 'vulnerability assessment'],
  ai: ['IA', 'intelligenza artificiale', 'artificial intelligence'],
  generale: ['general', 'altro', 'other', 'informazioni'],
};
const LANGUAGE_WORDS: Record<Language, string[]> = {
  it: ['italiano', 'italian', 'it-IT'],
  en: ['inglese', 'english', 'en-GB', 'en-US'],
};

const service = typed(
  oneOf(SERVICES, (value) => [...Object.values(SERVICE_NAMES[value]), ...SERVICE_WORDS[value]]),
  { it: 'scrivi SOC, VAPT, AI o generale', en: 'write SOC, VAPT, AI or general' },
);
export const readStatus = oneOf(CONTACT_STATUSES, (value) =>
  LANGUAGES.map((language) => statusName('contact', value, language)),
);
const status = typed(readStatus, {
  it: 'scrivi nuovo, in corso, risposto o chiuso',
  en: 'write new, in progress, answered or closed',
});
const readLanguage = oneOf(LANGUAGES, (value) => LANGUAGE_WORDS[value]);
const language = typed(readLanguage, { it: 'scrivi it oppure en', en: 'write it or en' });

const intactPhone = phone.refine(
  (value) => !/^\d([.,]\d+)?e\+?\d+$/i.test(value),
  problem({
    it: 'Excel lo ha arrotondato e le cifre sono perse: riscrivilo come testo',
    en: 'Excel has rounded it and its digits are lost: retype it as text',
  }),
);

// As Outlook copies an address, and as a linked cell holds it.
const bareAddress = (value: unknown): unknown => String(value ?? '').replace(/^[^<>@]*<(.+)>$|^mailto:(.+)$/i, '$1$2');

const TWO_READINGS = problem({
  it: 'può essere giorno/mese oppure mese/giorno: scegli l’ordine delle date',
  en: 'it could be day/month or month/day: choose the order of dates',
});

export function isAmbiguousDate(text: string): boolean {
  return readDate(text, 'day-first')?.getTime() !== readDate(text, 'month-first')?.getTime();
}

function createdAt(order: DateOrder | null, now: Date, dayZero?: Day): z.ZodType<Date, string> {
  const date = typed((text) => readDate(text, order ?? 'day-first', dayZero), {
    it: 'scrivi una data come 31/12/2026',
    en: 'write a date such as 31/12/2026',
  });
  return line(100)
    .refine((text) => order !== null || !isAmbiguousDate(text), TWO_READINGS)
    .pipe(date)
    .refine(
      (value) => value.getTime() < now.getTime() + 366 * DAY_MS,
      problem({ it: 'è oltre un anno nel futuro', en: 'it is over a year in the future' }),
    );
}

/** A row's cells, by field, as a contact. The fields are those of the public form, so the same limits hold. */
export function leadSchema(
  order: DateOrder | null,
  defaultStatus: ContactStatus,
  now: Date,
  dayZero?: Day,
): z.ZodType<Lead> {
  return z.object({
    firstName: personName,
    lastName: personName,
    email: z.preprocess(bareAddress, email),
    phone: optional(intactPhone),
    company: optional(company),
    service: optional(service).transform((value) => value ?? 'generale'),
    message: optional(longText),
    createdAt: optional(createdAt(order, now, dayZero)),
    status: optional(status).transform((value) => value ?? defaultStatus),
    notes: optional(longText),
    language: optional(language).transform((value) => value ?? 'it'),
  });
}
