import * as z from 'zod';
import { LANGUAGES, type Localized } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import { parseCount } from '../rules/numbers';
import { SERVICES } from '../rules/services';
import { tidyEmail, tidyLine, tidyParagraphs } from '../rules/typed-text';
import { problem } from './issues';

// Zod would otherwise probe for `eval`, which the content security policy reports as a violation.
z.config({ jitless: true });

// Postgres can't store NUL or half a surrogate pair; the other control characters have no place in a form.
const CONTROL_IN_LINE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const CONTROL_IN_TEXT = /(?![\t\n])[\p{Cc}\p{Cs}]/u;
const BAD_CHARACTERS = problem({
  it: 'contiene caratteri non ammessi',
  en: 'contains characters that are not allowed',
});

/** One line of text, tidied and bounded. Add `.min(1)` to require it. */
export function line(max: number): z.ZodString {
  return z
    .string()
    .overwrite(tidyLine)
    .max(max)
    .refine((value) => !CONTROL_IN_LINE.test(value), BAD_CHARACTERS);
}

/** Text of several lines, tidied before it is counted. */
export function paragraphs(max: number): z.ZodString {
  return z
    .string()
    .overwrite(tidyParagraphs)
    .max(max)
    .refine((value) => !CONTROL_IN_TEXT.test(value), BAD_CHARACTERS);
}

/** In lower case, as PostgreSQL returns it, so that two ids can be compared as text. */
export const recordId = z.guid().toLowerCase();

const blankToNull = (value: unknown): unknown => (typeof value === 'string' && tidyLine(value) === '' ? null : value);

type Blankable<T extends z.ZodType, Absent> = z.ZodType<
  z.output<T> | null | Absent,
  z.input<T> | '' | null | undefined
> & {
  _zod: { optin: 'optional'; optout: Absent extends undefined ? 'optional' : undefined };
};

/** An optional field: absent, null and blank all become null. */
export function optional<T extends z.ZodType>(field: T): Blankable<T, null> {
  return z.preprocess(blankToNull, field.nullable()).default(null) as unknown as Blankable<T, null>;
}

/** A field of a partial update: absent leaves the stored value alone, null or blank clears it. */
export function clearable<T extends z.ZodType>(field: T): Blankable<T, undefined> {
  return z.preprocess(blankToNull, field.nullable()).optional() as unknown as Blankable<T, undefined>;
}

/** Text that `read` turns into a value, or refuses by answering null. */
export function typed<T>(read: (text: string) => T | null, hint: Localized): z.ZodType<T, string> {
  return z
    .string()
    .overwrite(tidyLine)
    .min(1)
    .max(100)
    .transform((text, context) => {
      const value = read(text);
      if (value === null) context.addIssue({ code: 'custom', ...problem(hint) });
      return value ?? z.NEVER;
    });
}

/** A whole number, sent as a number or as typed ("25", "1.200"). */
export function count(min: number, max: number): z.ZodType<number, string | number> {
  const read = (value: string | number): unknown =>
    typeof value === 'string' ? (parseCount(tidyLine(value)) ?? blankToNull(value)) : value;
  return z.preprocess(read, z.number().int().min(min).max(max));
}

export type Expected = Partial<Record<string, unknown>>;

/** Some of these fields as the caller last read them. If one has changed since, the edit is refused as stale. */
export function expected(fields: string[]): z.ZodOptional<z.ZodType<Expected, Expected>> {
  return z.partialRecord(z.enum(fields), z.unknown()).optional();
}

/** Lets a form carry what its caller read of the fields that it replaces. */
export function withExpected<Shape extends z.ZodRawShape>(
  form: z.ZodObject<Shape>,
): z.ZodObject<Shape & { expected: ReturnType<typeof expected> }> {
  return z.object({ ...form.shape, expected: expected(Object.keys(form.shape)) });
}

/** The body of a status call: a new status, other changes, or both. `decidedOn` names other fields to expect. */
export function statusChange<const Status extends string, Shape extends z.ZodRawShape>(
  statuses: readonly Status[],
  shape: Shape,
  decidedOn: string[] = [],
) {
  const fields = ['status', ...Object.keys(shape)];
  return z
    .object({ status: z.enum(statuses).optional(), ...shape, expected: expected([...fields, ...decidedOn]) })
    .refine((change) => fields.some((field) => Reflect.get(change, field) !== undefined), {
      path: ['status'],
      ...problem({ it: 'indica che cosa cambiare', en: 'say what to change' }),
    });
}

export const personName = line(MAX_LENGTH.name).min(1);

// The browser's own rule for `type="email"`, plus a dotted domain and no stray dots before the @.
const EMAIL = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/i;

/** Stored in lower case, so that addresses match without case everywhere. */
export const email = z.string().overwrite(tidyEmail).max(MAX_LENGTH.email, { abort: true }).regex(EMAIL);

export const phone = line(MAX_LENGTH.phone).refine(
  (value) => /\d/.test(value),
  problem({ it: 'scrivi un numero di telefono', en: 'enter a phone number' }),
);

export const company = line(MAX_LENGTH.company);

export const longText = paragraphs(MAX_LENGTH.message);

export const webAddress = line(MAX_LENGTH.url).refine(
  (value) => /^https?:\/\/[^\s/]\S*$/i.test(value) && URL.canParse(value),
  problem({ it: 'scrivi un indirizzo che inizia con https://', en: 'enter an address that starts with https://' }),
);

export const service = z.preprocess((value: string) => (value === 'general' ? 'generale' : value), z.enum(SERVICES));

const PLAUSIBLE_YEAR = problem({ it: 'l’anno deve essere tra 1970 e 2199', en: 'the year must be from 1970 to 2199' });
const hasPlausibleYear = (text: string): boolean => text >= '1970' && text < '2200';

/** A calendar day, YYYY-MM-DD. */
export const day = z.iso.date({ abort: true }).refine(hasPlausibleYear, PLAUSIBLE_YEAR);

/** An ISO date-time with its zone, as a Date. */
export const instant = z.iso
  .datetime({ offset: true, abort: true })
  .refine(hasPlausibleYear, PLAUSIBLE_YEAR)
  .transform((text) => new Date(text));

/** What every public form has. `formCheck` is hidden from people, so only a bot fills it in. */
export const senderFields = {
  firstName: personName,
  lastName: personName,
  email,
  phone: optional(phone),
  language: z.enum(LANGUAGES).optional(),
  formCheck: z.string().max(MAX_LENGTH.message).nullish(),
};

export type Sender = z.output<z.ZodObject<typeof senderFields>>;
