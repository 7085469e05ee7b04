import { ARTICLE_LANGUAGES_PATH, ARTICLE_SERVICES, ARTICLES_PATH, articlePath } from '@shared/rules/articles';
import { LANGUAGES, type Language, localizedPath } from '@shared/rules/language';
import { feedSource } from '../../http/pages/feed';
import type { PageSource } from '../../http/pages/page-source';
import type { Context } from '../../platform/context';
import { found } from '../../platform/errors';
import { catalogOf } from './catalog';
import { pageCount, readFeed, readIndex, readNewest, readPublished } from './reading';

const PLACES = ['home', ...ARTICLE_SERVICES] as const;

export const placeOf = (text: string | undefined): (typeof PLACES)[number] =>
  found(PLACES.filter((place) => place === text));

/** Each page has one spelling. Anything else is a page past the last. */
export const pageNumberOf = (text = ''): number =>
  /^[1-9]\d{0,5}$/.test(text) ? Number(text) : Number.POSITIVE_INFINITY;

export async function readLanguages(ctx: Context): Promise<Language[]> {
  const { listed } = await catalogOf(ctx).get();
  return LANGUAGES.filter((language) => listed[language] > 0);
}

export function articleSources(ctx: Context): PageSource[] {
  const catalog = catalogOf(ctx);
  return [
    {
      path: ARTICLE_LANGUAGES_PATH,
      read: () => readLanguages(ctx),
      listed: async () => [
        { paths: Object.fromEntries((await readLanguages(ctx)).map((language) => [language, ARTICLES_PATH])) },
      ],
    },
    {
      path: '/api/articles/:language/newest/:place',
      values: { place: PLACES },
      async read({ language, place }): Promise<unknown> {
        // These answers are read at the start and kept fresh, and so an outage finds the catalog in memory too.
        await catalog.get();
        return readNewest(ctx, language, placeOf(place));
      },
    },
    {
      path: feedSource(':language'),
      read: ({ language }) => readFeed(ctx, language),
    },
    {
      path: '/api/articles/:language/pages/1',
      read: ({ language }) => readIndex(ctx, language, 1),
    },
    {
      path: '/api/articles/:language/pages/:page',
      has: async ({ language, page }) => pageNumberOf(page) <= pageCount((await catalog.get()).listed[language]),
      read: ({ language, page }) => readIndex(ctx, language, pageNumberOf(page)),
    },
    {
      path: '/api/articles/:language/by-slug/:slug',
      has: async ({ language, slug = '' }) => (await catalog.get()).slugs[language].get(slug) === slug,
      read: ({ language, slug = '' }) => readPublished(ctx, language, slug),
      async movedTo({ language, slug = '' }): Promise<string | null> {
        const current = (await catalog.get()).slugs[language].get(slug);
        return current && current !== slug ? localizedPath(articlePath(current), language) : null;
      },
      listed: async () => (await catalog.get()).pages,
    },
  ];
}
