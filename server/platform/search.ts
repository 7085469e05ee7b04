import { searchForm } from '@shared/tables/columns';
import { and, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';

const MAX_WORDS = 8;
const MIN_PHONE_DIGITS = 6;

/** What to look for among the stored forms of a phone number, if the search reads as one. */
function phoneDigits(q: string): string | null {
  if (!/^[\d\s+()./-]+$/.test(q)) return null;
  const dialled = q.replace(/\(0\)|[^\d+]/g, '').replace(/^00(?=39|\d{4})/, '+');
  // People write Italy's prefix or leave it out at will.
  const digits = dialled.replace(/^\+39|\+/g, '');
  if (digits.length >= MIN_PHONE_DIGITS) return digits;
  // After a prefix, a few digits are the start of a number.
  return /^\+\d+$/.test(dialled) ? dialled : null;
}

/**
 * Matches rows whose search text holds every word, or a phone number however it is spaced.
 * `%` and `_` are plain characters.
 */
export function matchesSearch(searchText: SQLWrapper, q: string | null): SQL | undefined {
  if (!q) return undefined;
  const holds = (text: string): SQL =>
    sql`${searchText} like '%' || regexp_replace(${searchForm(sql`${text}`)}, '([%_!])', '!\\1', 'g') || '%' escape '!'`;
  const digits = phoneDigits(q);
  if (digits) return or(...[...new Set([digits, q])].map(holds));
  // A word of nothing but the marks that a search ignores would match every row.
  const words = q.split(/[\s,]+/).filter((word) => /[^.'’–-]/.test(word));
  return and(...words.slice(0, MAX_WORDS).map(holds)) ?? sql`false`;
}
