import { and, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';

const MAX_WORDS = 8;
const MIN_PHONE_DIGITS = 6;

/** The digits of what looks like a phone number, without Italy's prefix, which people write or leave out at will. */
function phoneDigits(q: string): string | null {
  if (!/^[\d\s+()./-]+$/.test(q)) return null;
  const digits = q
    .replace(/[^\d+]/g, '')
    .replace(/^(\+|00)(39)?/, '')
    .replaceAll('+', '');
  return digits.length >= MIN_PHONE_DIGITS ? digits : null;
}

/**
 * Matches rows whose folded text holds every word, ignoring case and accents, or a phone number however it is spaced.
 * `%` and `_` are plain characters.
 */
export function matchesSearch(searchText: SQLWrapper, q: string | null): SQL | undefined {
  if (!q) return undefined;
  const holds = (text: string): SQL =>
    sql`${searchText} like '%' || regexp_replace(fold_text(${text}), '([%_!])', '!\\1', 'g') || '%' escape '!'`;
  const digits = phoneDigits(q);
  if (digits) return or(...[...new Set([digits, q])].map(holds));
  return and(...q.split(/\s+/).filter(Boolean).slice(0, MAX_WORDS).map(holds));
}
