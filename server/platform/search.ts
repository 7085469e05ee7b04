import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm';

const MAX_WORDS = 8;

/** Matches rows whose folded text holds every word, ignoring case and accents. `%` and `_` are plain characters. */
export function matchesSearch(searchText: SQLWrapper, q: string | null): SQL | undefined {
  const words = q?.split(/\s+/).filter(Boolean).slice(0, MAX_WORDS) ?? [];
  return and(
    ...words.map(
      (word) =>
        sql`${searchText} like '%' || regexp_replace(fold_text(${word}), '([%_!])', '!\\1', 'g') || '%' escape '!'`,
    ),
  );
}
