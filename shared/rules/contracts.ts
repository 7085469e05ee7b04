import { addDays, DAY_MS, type Day } from './days';
import { type Language, LOCALES, type Localized } from './language';
import { addMonths } from './privacy';
import { romeDay } from './rome-time';

/** How many days before its end a contract enters Da fare. */
export const RENEWAL_DAYS = 90;

/** The days before the end on which whoever looks after the customer is told, nearest first. */
export const CALL_OUT_DAYS = [30, 60, RENEWAL_DAYS] as const;

/** After a won VAPT, in time to agree the next yearly test. */
export const retestDay = (wonAt: Date): Day => addMonths(romeDay(wonAt), 11);

/**
 * `renewing` is in its last 90 days and `lapsed` is past them, both with no decision yet.
 * `ending` has been given a reason for ending, and still runs to its last day.
 */
export const CONTRACT_STATES = ['upcoming', 'running', 'renewing', 'lapsed', 'ending', 'ended'] as const;
export type ContractState = (typeof CONTRACT_STATES)[number];

/** Wider than the states: `running` is all that is in force today, and `ended` all that won't be renewed. */
export const CONTRACT_FILTERS = ['running', 'renewing', 'lapsed', 'upcoming', 'ended'] as const;
export type ContractFilter = (typeof CONTRACT_FILTERS)[number];

export const END_REASONS = ['price', 'competitor', 'no_budget', 'no_need', 'service', 'no_answer', 'other'] as const;
export type EndReason = (typeof END_REASONS)[number];

export const END_REASON_NAMES: Record<EndReason, Localized> = {
  price: { it: 'Prezzo', en: 'Price' },
  competitor: { it: 'Altro fornitore', en: 'Another supplier' },
  no_budget: { it: 'Nessun budget', en: 'No budget' },
  no_need: { it: 'Non serve più', en: 'No longer needed' },
  service: { it: 'Insoddisfatto del servizio', en: 'Unhappy with the service' },
  no_answer: { it: 'Nessuna risposta', en: 'No answer' },
  other: { it: 'Altro', en: 'Other' },
};

/** The last day of a year that starts on this one. From 29 February, that is 28 February. */
export function yearEnd(startDate: Day): Day {
  const anniversary = new Date(startDate);
  anniversary.setUTCFullYear(anniversary.getUTCFullYear() + 1);
  return addDays(anniversary.toISOString().slice(0, 10), -1);
}

export const daysLeft = (endDate: Day, today: Day): number => (Date.parse(endDate) - Date.parse(today)) / DAY_MS;

/** "scade tra 60 giorni", or "scaduto ieri". */
export function expiryInWords(days: number, language: Language): string {
  const verb = days < 0 ? { it: 'scaduto', en: 'ran out' } : { it: 'scade', en: 'ends' };
  return `${verb[language]} ${new Intl.RelativeTimeFormat(LOCALES[language], { numeric: 'auto' }).format(days, 'day')}`;
}

type Term = { startDate: Day; endDate: Day; endedAt: Date | null };

export function contractState({ startDate, endDate, endedAt }: Term, today: Day): ContractState {
  if (endDate < today) return endedAt ? 'ended' : 'lapsed';
  if (endedAt) return 'ending';
  if (endDate <= addDays(today, RENEWAL_DAYS)) return 'renewing';
  return startDate > today ? 'upcoming' : 'running';
}
