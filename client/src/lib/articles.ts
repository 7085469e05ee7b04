import { ARTICLE_LANGUAGES_PATH, ARTICLES_PATH, articlePath } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { useLanguage } from './i18n';
import { apiQuery, pageQuery } from './query';

export const articleQuery = (language: Language, slug: string) =>
  pageQuery(`/api/articles/${language}/by-slug/${slug}`);

/** Whether this language's index has something in it. */
export function useHasArticles(): boolean {
  return useArticleLanguages().includes(useLanguage());
}

/** The languages whose index has something in it. Nothing links to an empty one. */
export function useArticleLanguages(): Language[] {
  return useQuery(apiQuery(ARTICLE_LANGUAGES_PATH)).data ?? [];
}

/** Where the page in view is in the other language. With no translation, the nearest thing to it: the index, or home. */
export function useOtherPath(other: Language): { path: string; isTranslation: boolean } {
  const [path] = useLocation();
  const [, section, slug = '', page] = path.split('/');
  const { data } = useQuery({ ...articleQuery(useLanguage(), slug), enabled: false });
  const hasIndex = useArticleLanguages().includes(other);
  if (`/${section}` !== ARTICLES_PATH || (!slug && hasIndex)) return { path, isTranslation: true };
  if (!page && typeof data === 'object' && data.otherSlug)
    return { path: articlePath(data.otherSlug), isTranslation: true };
  return { path: hasIndex ? ARTICLES_PATH : '/', isTranslation: false };
}
