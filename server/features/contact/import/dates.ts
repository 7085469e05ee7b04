import { day, instant } from '@shared/forms/fields';
import { DAY_MS, type Day, MINUTE_MS } from '@shared/rules/days';
import type { DateOrder } from '@shared/rules/imports';
import { romeInstant } from '@shared/rules/rome-time';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { enGB } from 'date-fns/locale/en-GB';
import { it } from 'date-fns/locale/it';
import { parse } from 'date-fns/parse';

const WEEKDAY =
  /^(?:(?:lune|marte|mercole|giove|vener)d[iì]|sabato|domenica|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?),?\s+/;
const TIME = /(?:t|,?\s+(?:ore |alle |at )?)(\d{1,2})[:.](\d\d)(?:[:.](\d\d)(?:\.\d+)?)?\s*(am|pm)?$/;
// After a time: "UTC", "CET", "+0100", "+01", "GMT+1".
const ZONE = /(?<=:\d\d(?:\.\d+)?(?: ?[ap]m)?) ?(z|utc|gmt|ces?t)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const ZONE_HOURS: Record<string, number> = { cet: 1, cest: 2 };
const EXCEL_DAY_ZERO = '1899-12-30';

const two = (value: string | number): string => String(value).padStart(2, '0');

const NUMERIC_FORMATS = { 'day-first': ['d M yyyy', 'd M yy'], 'month-first': ['M d yyyy', 'M d yy'] };
const OTHER_FORMATS = ['yyyy M d', 'yyyyMMdd', 'd MMMM yyyy', 'd MMMM yy', 'MMMM d yyyy'];
/** A year of two digits is read as the one nearest to this date. */
const MID_CENTURY = new Date(2050, 0);

function readDay(text: string, order: DateOrder): string | null {
  // No country that writes dots puts the month first.
  const formats = [...NUMERIC_FORMATS[text.includes('.') ? 'day-first' : order], ...OTHER_FORMATS];
  const words = text.replace(/(?<=\d)(st|nd|rd|th|°)|(?<=\bsep)t\b/g, '').replace(/[-/., ]+/g, ' ');
  for (const locale of [it, enGB]) {
    for (const format of formats) {
      const date = parse(words, format, MID_CENTURY, { locale });
      const found = isValid(date) && day.safeParse(lightFormat(date, 'yyyy-MM-dd')).data;
      if (found) return found;
    }
  }
  return null;
}

/** A cell that has lost its date format shows Excel's count of days, with the time as a fraction. */
function fromSerial(cell: string, dayZero: Day): string {
  if (!/^[345]\d{4}([.,]\d+)?$/.test(cell)) return cell;
  const seconds = Math.round((Number(cell.replace(',', '.')) * DAY_MS) / 1000);
  return new Date(Date.parse(dayZero) + seconds * 1000).toISOString().slice(0, 19).replace('T00:00:00', '');
}

/** A date as a spreadsheet shows it, in Rome unless it names its zone. A day with no time is taken at noon. */
export function readDate(cell: string, order: DateOrder, dayZero: Day = EXCEL_DAY_ZERO): Date | null {
  const exact = instant.safeParse(cell.replace(' ', 'T')).data;
  if (exact) return exact;

  const whole = fromSerial(cell, dayZero).toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const [zone = '', zoneName = '', sign = '+', zoneHours = '0', zoneMinutes = '0'] = ZONE.exec(whole) ?? [];
  const text = whole.slice(0, whole.length - zone.length);
  const [time = '', hours = '12', minutes = '00', seconds = '0', half] = TIME.exec(text) ?? [];
  const date = readDay(text.slice(0, text.length - time.length), order);
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (!date || hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return null;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return null;

  const clock = `${two(hour)}:${minutes}`;
  const offset = (ZONE_HOURS[zoneName] ?? 0) * 60 + Number(sign + zoneHours) * 60 + Number(sign + zoneMinutes);
  const minute = zone ? Date.parse(`${date}T${clock}Z`) - offset * MINUTE_MS : romeInstant(date, clock).getTime();
  return new Date(minute + Number(seconds) * 1000);
}

/**
 * The order of a column's dates, or null when it can't be told. One impossible month is no proof of month-first,
 * since it may be a slip, and then every other date would be misread.
 */
export function findDateOrder(cells: string[], isDayFirstCountry: boolean): DateOrder | null {
  const pairs = cells.flatMap((cell) => {
    const parts = /^(\d\d?)[-/](\d\d?)[-/]\d/.exec(cell);
    return parts ? { first: Number(parts[1]), second: Number(parts[2]) } : [];
  });
  if (pairs.some(({ first, second }) => second > 12 && first <= 12)) return null;
  return isDayFirstCountry || pairs.some(({ first }) => first > 12) ? 'day-first' : null;
}
