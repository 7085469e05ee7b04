import { MIB } from './limits';

export const ARTICLE_KINDS = ['article', 'case', 'campaign'] as const;
export type ArticleKind = (typeof ARTICLE_KINDS)[number];

/** A campaign page is reached from its advertisement or mail: no index, feed or list of the newest has it. */
export const LISTED_KINDS = ['article', 'case'] as const;

export const ARTICLE_SERVICES = ['soc', 'vapt', 'ai'] as const;
export type ArticleService = (typeof ARTICLE_SERVICES)[number];

export const ARTICLE_STATUSES = ['draft', 'scheduled', 'published'] as const;
export type ArticleStatus = (typeof ARTICLE_STATUSES)[number];

export const MAX_ARTICLE_LENGTH = {
  title: 200,
  slug: 100,
  summary: 500,
  body: 100_000,
  fact: 200,
  formHeading: 120,
  formButton: 40,
};
export const MAX_DOCUMENT_BYTES = 20 * MIB;
export const ARTICLES_PER_PAGE = 12;

/** Without the language. */
export const ARTICLES_PATH = '/articles';
export const articlePath = (slug: string): string => `${ARTICLES_PATH}/${slug}`;
export const articlePreviewPath = (token: string): string => `/preview/${token}`;
export const FEED_PATH = '/feed.xml';

/** Every page reads this, to link only to an index that has something in it. */
export const ARTICLE_LANGUAGES_PATH = '/api/articles/languages';

/** "Perché l’MFA?" gives `perche-l-mfa`. It is empty for a text with no Latin letter or digit. */
export function slugOf(text: string, maxLength = 80): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = (plain.match(/[a-z\d]+/g) ?? []).join('-');
  if (slug.length <= maxLength) return slug;
  const lastBreak = slug.lastIndexOf('-', maxLength);
  return slug.slice(0, lastBreak > 0 ? lastBreak : maxLength);
}
