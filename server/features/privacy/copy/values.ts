import { SPONTANEOUS_POSITIONS } from '@shared/rules/careers';
import { TIME_ZONE } from '@shared/rules/days';
import { type Language, LOCALES, type Localized } from '@shared/rules/language';
import { MODULES, type SelectedModule } from '@shared/rules/modules';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { formatPercent } from '@shared/rules/offer-words';
import type { OfferLine } from '@shared/rules/offers';
import { PRIVACY_KIND_NAMES } from '@shared/rules/privacy';
import { SERVICE_NAMES } from '@shared/rules/services';
import { STATUS_NAMES } from '@shared/rules/status-names';
import type { PersonNote } from '@shared/schema';
import { CODES } from './words';

/** `kind` is that of the request whose status this is, if it is a request's. */
type Reader = { language: Language; kind: string };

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
  const statuses: Record<string, Record<string, string>> = STATUS_NAMES[language];
  return new Map(Object.entries(statuses[kind] ?? {})).get(text) ?? codeName(text, { language });
}

function module({ id, config }: SelectedModule, reader: Reader): string {
  const { name, options } = MODULES[id];
  const chosen = Object.entries(options).map(([key, option]) => {
    const value = config[key] ?? option.initial;
    const choice = option.type === 'choice' ? option.choices[String(value)]?.[reader.language] : undefined;
    const plain = typeof value === 'string' ? value || '–' : code(value, reader);
    return `${option.label[reader.language]}: ${choice ?? plain}`;
  });
  return `${name[reader.language]} (${chosen.join('; ')})`;
}

function line({ description, details, quantity, unitCents, discountPercent }: OfferLine, { language }: Reader): string {
  const discount = discountPercent ? ` − ${formatPercent(discountPercent, language)}` : '';
  const price = `${formatNumber(quantity, language, 2)} × ${formatEuros(unitCents, language)}${discount}`;
  return `${description}: ${price}${details ? `\n${details}` : ''}`;
}

const each =
  <Item>(format: (item: Item, reader: Reader) => string) =>
  (items: Item[], reader: Reader): string =>
    items.map((item) => format(item, reader)).join('\n');

const euros = (cents: number, { language }: Reader): string => formatEuros(cents, language);

const CODED = [
  ...['status', 'outcome', 'answer', 'event', 'subjectKind'],
  ...['language', 'isSpam', 'positionClosed', 'isInternal', 'followUpDate', 'validUntil', 'receivedOn', 'dueOn'],
];

const FORMATS: Record<string, (value: never, reader: Reader) => string> = {
  ...Object.fromEntries(CODED.map((field) => [field, code])),
  kind: namedIn(PRIVACY_KIND_NAMES),
  position: namedIn(SPONTANEOUS_POSITIONS),
  service: namedIn(SERVICE_NAMES),
  serviceType: namedIn(SERVICE_NAMES),
  selectedModules: (modules: SelectedModule[], reader) =>
    each(module)(
      modules.filter(({ selected }) => selected),
      reader,
    ),
  lines: each(line),
  internalNotes: each<PersonNote>(
    ({ text, writtenAt }, { language }) => `${dateInWords(writtenAt, language)}: ${text}`,
  ),
  details: (details: Record<string, unknown>, reader) =>
    'to' in details ? `${code(details.from, reader)} → ${code(details.to, reader)}` : '',
  origin: (origin: Record<string, string>) => Object.values(origin).filter(Boolean).join(', '),
  estimateCents: euros,
  netCents: euros,
  laterYearsCents: euros,
  vatPercent: (percent: number, { language }) => formatPercent(percent, language),
};

/** A stored value as a person would read it. Empty when there is nothing to say. */
export function inWords(field: string, value: unknown, reader: Reader): string {
  if (value === null || value === false) return '';
  if (value instanceof Date) return dateInWords(value, reader.language);
  return FORMATS[field]?.(value as never, reader) ?? (Array.isArray(value) ? value.join(', ') : String(value));
}
