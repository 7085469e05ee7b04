import type { Dictionary } from '@shared/rules/texts';
import { legalDefaults, legalVersions, pageTexts, textVersions } from '@shared/schema';
import type { AppParts, Feature } from '../../http/feature';
import { followRelease, followRetention } from './legal';
import { adminTextRoutes, publicTextRoutes } from './routes';
import { readPublished } from './service';
import { PAGES } from './store';

export const textsFeature = {
  tables: [pageTexts, textVersions, legalVersions, legalDefaults].map((table) => ({
    table,
    notPersonal: 'The firm’s own words.',
  })),
  routes: ({ pages }: AppParts) => [
    ...publicTextRoutes((path) => pages.get(path) as Promise<Dictionary>),
    ...adminTextRoutes,
  ],
  jobs: [followRelease],
  pageData: (ctx) => [
    {
      path: '/api/texts/:language/:page',
      values: { page: [...PAGES.keys()] },
      read: ({ page, language }) => readPublished(ctx, page as string, language),
    },
  ],
  on: {
    'settings.saved': (tx, _ctx, { section, before, after, at }) =>
      section === 'retention' && followRetention(tx, before, after, at),
  },
} satisfies Feature;
