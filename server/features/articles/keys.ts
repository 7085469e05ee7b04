import { LANGUAGES, type Language } from '@shared/rules/language';
import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { found } from '../../platform/errors';

/** An article in one language. */
export type VersionKey = { articleId: string; language: Language };

export function isVersion(table: Record<keyof VersionKey, PgColumn>, { articleId, language }: VersionKey): SQL {
  return and(eq(table.articleId, articleId), eq(table.language, language)) as SQL;
}

/** The language in a path, or 404. */
export const languageOf = (params: { language: string }): Language =>
  found(LANGUAGES.filter((language) => language === params.language));

/** What publishing copies from a draft, and from the article. */
export const DRAFT_FIELDS = [
  'slug',
  'title',
  'summary',
  'body',
  'sector',
  'size',
  'result',
  'formHeading',
  'formButton',
  'documentId',
] as const;
export const DETAIL_FIELDS = ['kind', 'service', 'coverId', 'authorId'] as const;

export function pick<Row, Field extends keyof Row>(row: Row, fields: readonly Field[]): NoInfer<Pick<Row, Field>> {
  return Object.fromEntries(fields.map((field) => [field, row[field]])) as Pick<Row, Field>;
}
