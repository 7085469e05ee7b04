import type { Language } from '@shared/rules/language';
import type { ResponseOf } from '@/lib/contract';

export const ARTICLES_PATH = '/api/admin/articles';
export const ARTICLES_SCREEN = '/admin/site/articles';

export type AdminArticle = ResponseOf<'GET', `${typeof ARTICLES_PATH}/:id`>;
export type AdminArticleRow = ResponseOf<'GET', typeof ARTICLES_PATH>[number];
export type AdminVersion = NonNullable<AdminArticle['versions'][Language]>;

export const adminArticlePath = (id: string): `${typeof ARTICLES_PATH}/${string}` => `${ARTICLES_PATH}/${id}`;

export function versionPath(id: string, language: Language): `${typeof ARTICLES_PATH}/${string}/versions/${Language}` {
  return `${ARTICLES_PATH}/${id}/versions/${language}`;
}
