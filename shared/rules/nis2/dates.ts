import { DAY_MS, type Day } from '../days';
import type { Nis2Result } from './assess';

export type Nis2Date = {
  /** A year is that in which ACN listed the firms that the duty concerns. */
  duty: 'registration' | 'notification-2026' | 'measures-2026' | 'both-2025';
  from?: Day;
  by?: Day;
  /** `open` is the registration window while it lasts; `owed` is a duty whose date has come. */
  state: 'ahead' | 'open' | 'owed';
  /** Until the window opens or closes, or the duty falls due. Absent once it is owed. */
  days?: number;
};

/** Whether the decree surely asks nothing of the firm itself. */
export const isUnbound = (result: Nis2Result): boolean => result === 'supplier' || result === 'out';

const FIXED: Pick<Nis2Date, 'duty' | 'from' | 'by'>[] = [
  { duty: 'notification-2026', from: '2027-01-01' },
  { duty: 'measures-2026', by: '2027-07-31' },
  { duty: 'both-2025' },
];

const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Art. 7: from 1 January to 28 February, in leap years too. */
function nextRegistration(today: Day): Nis2Date {
  const thisYear = Number(today.slice(0, 4));
  const isOpen = today <= `${thisYear}-02-28`;
  const year = isOpen ? thisYear : thisYear + 1;
  const [from, by] = [`${year}-01-01`, `${year}-02-28`];
  return {
    duty: 'registration',
    from,
    by,
    state: isOpen ? 'open' : 'ahead',
    days: daysBetween(today, isOpen ? by : from),
  };
}

/** The duties as they stand on a day in Rome: the nearest date first, and last what is already owed. */
export function datesAhead(result: Nis2Result, today: Day): Nis2Date[] {
  if (isUnbound(result)) return [];
  const fixed = FIXED.map((date): Nis2Date => {
    if (date.from && today < date.from) return { ...date, state: 'ahead', days: daysBetween(today, date.from) };
    if (date.by && today <= date.by) return { ...date, state: 'ahead', days: daysBetween(today, date.by) };
    return { ...date, state: 'owed' };
  });
  const wait = ({ days }: Nis2Date): number => days ?? Number.MAX_SAFE_INTEGER;
  return [nextRegistration(today), ...fixed].sort((a, b) => wait(a) - wait(b));
}
