import { TIME_ZONE } from '@shared/rules/days';
import { type InterviewStep, stepInWords } from '@shared/rules/interviews';
import { type Language, LOCALES, type Localized } from '@shared/rules/language';
import { isRequestKind, requestWords, statusName } from '@shared/rules/requests';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { PersonNote } from '@shared/schema';
import type { CopyPart } from '../../../platform/declarations/tables';
import { CODES } from './words';

/** `kind` is that of the request whose status this is, if it is a request's. */
type Reader = { language: Language; kind: unknown; formats: CopyPart['formats'] };

const dateFormats = (locale: string): Record<'day' | 'moment', Intl.DateTimeFormat> => ({
  day: new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: TIME_ZONE }),
  moment: new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short', timeZone: TIME_ZONE }),
});

// Made once, because making one costs far more than using it.
const DATE_FORMATS = { it: dateFormats(LOCALES.it), en: dateFormats(LOCALES.en) };

export function dateInWords(date: Date | string, language: Language): string {
  const isDay = typeof date === 'string' && !date.includes('T');
  return DATE_FORMATS[language][isDay ? 'day' : 'moment'].format(new Date(date));
}

/** A value by its name in one list. The same value can stand for different things in different fields. */
function namedIn(names: Record<string, Localized>): (value: string, reader: Pick<Reader, 'language'>) => string {
  const known = new Map(Object.entries(names));
  return (value, { language }) => known.get(value)?.[language] ?? value;
}

const codeName = namedIn(CODES);

function code(value: unknown, { language, kind }: Reader): string {
  const text = String(value ?? '–');
  if (/^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/.test(text) && Date.parse(text)) return dateInWords(text, language);
  if (isRequestKind(text)) return requestWords(text, language).inCopy[0];
  const status = isRequestKind(kind) ? statusName(kind, text, language) : text;
  return status === text ? codeName(text, { language }) : status;
}

const CODED = [
  ...['status', 'outcome', 'answer', 'event', 'subjectKind'],
  ...['language', 'isSpam', 'positionClosed', 'isInternal', 'followUpDate', 'validUntil', 'receivedOn', 'dueOn'],
  ...['nextStepDate', 'expectedClose'],
  ...['startDate', 'endDate'],
];

const FORMATS: Record<string, (value: never, reader: Reader) => string> = {
  ...Object.fromEntries(CODED.map((field) => [field, code])),
  service: namedIn(SERVICE_NAMES),
  serviceType: namedIn(SERVICE_NAMES),
  internalNotes: (notes: PersonNote[], { language }) =>
    notes.map(({ text, writtenAt }) => `${dateInWords(writtenAt, language)}: ${text}`).join('\n'),
  details(details: Record<string, unknown>, reader): string {
    if ('step' in details) return stepInWords(details as InterviewStep, reader.language, (time) => code(time, reader));
    return 'to' in details ? `${code(details.from, reader)} → ${code(details.to, reader)}` : '';
  },
};

/** A stored value as a person would read it. Empty when there is nothing to say. */
export function inWords(field: string, value: unknown, reader: Reader): string {
  if (value === null || value === false) return '';
  if (value instanceof Date) return dateInWords(value, reader.language);
  const formatted =
    reader.formats?.[field]?.(value as never, reader.language) ?? FORMATS[field]?.(value as never, reader);
  return formatted ?? (Array.isArray(value) ? value.join(', ') : String(value));
}
