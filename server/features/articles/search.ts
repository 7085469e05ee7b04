import type { Language } from '@shared/rules/language';
import { articles, articleDrafts as drafts, type SearchResults } from '@shared/schema';
import { desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Queryable } from '../../platform/database';
import { matchesSearch } from '../../platform/search';

const titleIn = (language: Language): SQL<string> =>
  sql`coalesce(max(${drafts.title}) filter (where ${drafts.language} = ${language}), '')`;

/** Pieces that match in either language, drafts included, the last edited first. */
export function findArticles(db: Queryable, q: string, limit: number): Promise<SearchResults['articles']> {
  return db
    .select({ id: articles.id, kind: articles.kind, title: { it: titleIn('it'), en: titleIn('en') } })
    .from(articles)
    .innerJoin(drafts, eq(drafts.articleId, articles.id))
    .groupBy(articles.id)
    .having(sql`bool_or(${matchesSearch(drafts.searchText, q)})`)
    .orderBy(desc(articles.updatedAt))
    .limit(limit);
}
