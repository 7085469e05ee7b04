import type { Day } from '../days';
import type { Standing } from './standing';

export const DUTIES = ['registration', 'notification', 'measures'] as const;
export const DATE_STATES = ['ahead', 'open', 'owed'] as const;

export type Nis2Date = {
  duty: (typeof DUTIES)[number];
  /** The year in which ACN listed the firms that it concerns. Null is everyone. */
  listedIn: number | null;
  from: Day | null;
  by: Day | null;
  /** `open` is the registration window while it lasts; `owed` is a duty whose date has come. */
  state: (typeof DATE_STATES)[number];
};

const FIXED: Omit<Nis2Date, 'state'>[] = [
  { duty: 'notification', listedIn: 2025, from: null, by: null },
  { duty: 'measures', listedIn: 2025, from: null, by: null },
  { duty: 'notification', listedIn: 2026, from: '2027-01-01', by: null },
  { duty: 'measures', listedIn: 2026, from: null, by: '2027-07-31' },
];

/** Art. 7: from 1 January to 28 February, in leap years too. */
function nextRegistration(today: Day): Nis2Date {
  const year = Number(today.slice(0, 4));
  const isOpen = today <= `${year}-02-28`;
  const next = isOpen ? year : year + 1;
  return {
    duty: 'registration',
    listedIn: null,
    from: `${next}-01-01`,
    by: `${next}-02-28`,
    state: isOpen ? 'open' : 'ahead',
  };
}

/** The duties as they stand on a day in Rome. A firm that the decree can't bind has none. */
export function datesAhead(standing: Standing, today: Day): Nis2Date[] {
  if (standing === 'supplier' || standing === 'free') return [];
  const fixed = FIXED.map((date): Nis2Date => {
    const isAhead = (date.from !== null && today < date.from) || (date.by !== null && today <= date.by);
    return { ...date, state: isAhead ? 'ahead' : 'owed' };
  });
  return [nextRegistration(today), ...fixed];
}
