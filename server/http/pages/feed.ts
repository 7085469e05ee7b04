import { articlePath, FEED_PATH } from '@shared/rules/articles';
import { type Language, type Localized, localizedPath } from '@shared/rules/language';
import type { Site } from '@shared/schema';
import { Feed } from 'feed';
import { escapeMarkup } from './markup';

export type FeedEntry = {
  id: string;
  slug: string;
  title: string;
  summary: string;
  author: string | null;
  publishedAt: Date;
  updatedAt: Date;
};

/** The page source that gives a language's entries, newest first. */
export const feedSource = (language: string): string => `/api/articles/${language}/feed`;

const TITLE: Localized = { it: 'Articoli', en: 'Articles' };

export function atomFeed({ publicUrl, company }: Site, language: Language, entries: FeedEntry[]): string {
  const url = (path: string): string => publicUrl + localizedPath(path, language);
  const feed = new Feed({
    id: url(FEED_PATH),
    title: `${TITLE[language]} · ${company.brand}`,
    link: url('/articles'),
    feed: url(FEED_PATH),
    author: { name: company.brand },
    updated: new Date(Math.max(0, ...entries.map(({ updatedAt }) => updatedAt.getTime()))),
    generator: false,
  });
  for (const { id, slug, title, summary, author, publishedAt, updatedAt } of entries) {
    feed.addItem({
      // Not the address, or a reader would take a moved article for a new one.
      id: `urn:bastione:article:${id}:${language}`,
      link: url(articlePath(slug)),
      // The library declares both as HTML.
      title: escapeMarkup(title),
      description: escapeMarkup(summary),
      author: author ? [{ name: author }] : undefined,
      published: publishedAt,
      date: updatedAt,
    });
  }
  // XML has no way to write these two characters, and one would spoil the whole feed.
  return feed
    .atom1()
    .replace('<feed ', `<feed xml:lang="${language}" `)
    .replace(/[\ufffe\uffff]/g, '');
}
