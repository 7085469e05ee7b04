import { addDays, type Day } from './days';
import type { Localized } from './language';

const FIXED_HOLIDAYS: Record<string, Localized & { since?: number }> = {
  '01-01': { it: 'Capodanno', en: 'New Year’s Day' },
  '01-06': { it: 'Epifania', en: 'Epiphany' },
  '04-25': { it: 'Festa della Liberazione', en: 'Liberation Day' },
  '05-01': { it: 'Festa dei lavoratori', en: 'Labour Day' },
  '06-02': { it: 'Festa della Repubblica', en: 'Republic Day' },
  '08-15': { it: 'Ferragosto', en: 'Assumption Day' },
  '10-04': { it: 'San Francesco', en: 'St Francis’s Day', since: 2026 },
  '11-01': { it: 'Ognissanti', en: 'All Saints’ Day' },
  '12-08': { it: 'Immacolata', en: 'Immaculate Conception' },
  '12-25': { it: 'Natale', en: 'Christmas Day' },
  '12-26': { it: 'Santo Stefano', en: 'St Stephen’s Day' },
};

const EASTER_MONDAY: Localized = { it: 'Lunedì dell’Angelo', en: 'Easter Monday' };

/** The Gregorian computus: the Monday after the Sunday that follows the paschal full moon. */
function easterMonday(year: number): Day {
  const cycle = year % 19;
  const century = Math.floor(year / 100);
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const age = (19 * cycle + 15 + drift) % 30;
  const fullMoon = addDays(`${year}-03-21`, age === 29 || (age === 28 && cycle > 10) ? age - 1 : age);
  return addDays(fullMoon, 8 - new Date(fullMoon).getUTCDay());
}

/** The name of the Italian national holiday on this day, if it is one. */
export function holidayOn(day: Day): Localized | null {
  const year = Number(day.slice(0, 4));
  const fixed = FIXED_HOLIDAYS[day.slice(5)];
  if (fixed && year >= (fixed.since ?? year)) return { it: fixed.it, en: fixed.en };
  return day === easterMonday(year) ? EASTER_MONDAY : null;
}
