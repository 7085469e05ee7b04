import type * as z from 'zod';
import type { Language, Localized } from '../rules/language';
import { formatNumber } from '../rules/numbers';
import { FIELD_LABELS, MISSING_MESSAGES } from './labels';

type Issue = z.core.$ZodRawIssue;

/** For `.refine()` and custom issues: what is wrong, worded to follow the field's name and a colon. */
export function problem(text: Localized): { params: { problem: Localized } } {
  return { params: { problem: text } };
}

const REQUIRED: Localized = { it: 'campo obbligatorio', en: 'this field is required' };
const INVALID: Localized = { it: 'valore non valido', en: 'invalid value' };
const WHOLE_REQUEST: Localized = { it: 'Richiesta', en: 'Request' };

const EXPECTED: Record<string, Localized> = {
  string: { it: 'deve essere un testo', en: 'must be text' },
  number: { it: 'deve essere un numero', en: 'must be a number' },
  int: { it: 'deve essere un numero intero', en: 'must be a whole number' },
  boolean: { it: 'deve essere vero o falso', en: 'must be true or false' },
  array: { it: 'deve essere un elenco', en: 'must be a list' },
  object: { it: 'deve essere un oggetto JSON', en: 'must be a JSON object' },
};

const UNITS: Record<string, Localized> = {
  string: { it: ' caratteri', en: ' characters' },
  array: { it: ' voci', en: ' items' },
};

function isMissing({ input, code }: Issue): boolean {
  if (input === undefined || input === null || input === '') return true;
  return code === 'too_small' && Array.isArray(input) && input.length === 0;
}

function whatIsWrong(issue: Issue, language: Language): string {
  const bound = (words: Localized, limit: number | bigint, origin: string): string =>
    `${words[language]} ${formatNumber(Number(limit), language)}${UNITS[origin]?.[language] ?? ''}`;
  const oneOf = (values: unknown[]): string =>
    `${{ it: 'scegli tra', en: 'choose one of' }[language]} ${values.join(', ')}`;

  switch (issue.code) {
    case 'custom':
      return ((issue.params?.problem as Localized | undefined) ?? INVALID)[language];
    case 'invalid_type':
      return (EXPECTED[issue.expected] ?? INVALID)[language];
    case 'too_big':
      return bound({ it: 'al massimo', en: 'at most' }, issue.maximum, issue.origin);
    case 'too_small':
      return bound({ it: 'almeno', en: 'at least' }, issue.minimum, issue.origin);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return Array.isArray(issue.options) ? oneOf(issue.options) : INVALID[language];
    default:
      return INVALID[language];
  }
}

/**
 * The error map that both sides parse with. Schemas carry no sentences of their own, so one schema speaks both
 * languages, and every message names its field.
 */
export function issueMessages(language: Language): (issue: Issue) => string {
  return (issue) => {
    // An item's `id` is named after its list.
    const field = String(
      issue.path?.findLast((key, depth) => typeof key === 'string' && (key !== 'id' || depth === 0)) ?? '',
    );
    const own = <T>(table: Record<string, T>, key = field): T | undefined =>
      Object.hasOwn(table, key) ? table[key] : undefined;
    // Each half of a text in two languages is named after the whole.
    const named = field === 'it' || field === 'en' ? String(issue.path?.at(-2) ?? field) : field;
    const label = own(FIELD_LABELS, named)?.[language] ?? (named || WHOLE_REQUEST[language]);
    const missing = own(MISSING_MESSAGES)?.[language];
    if (field === 'email' && missing && issue.code === 'invalid_format') return missing;
    if (isMissing(issue) && issue.code !== 'custom') return missing ?? `${label}: ${REQUIRED[language]}`;
    return `${label}: ${whatIsWrong(issue, language)}`;
  };
}

/** The first message of each field, by its dotted path. */
export function fieldMessages(error: z.ZodError): Record<string, string> {
  const fields = new Map<string, string>();
  for (const { path, message } of error.issues) {
    if (!fields.has(path.join('.'))) fields.set(path.join('.'), message);
  }
  return Object.fromEntries(fields);
}
