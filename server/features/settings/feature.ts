import { logos, settings } from '@shared/schema';
import type { AppParts, Feature } from '../../http/feature';
import { logoRoutes } from './logo-routes';
import { settingsRoutes } from './routes';
import { readSite } from './service';
export const settingsFeature = {
  tables: [
    { table: settings, notPersonal: 'The firm’s own data.' },
    { table: logos, notPersonal: 'The firm’s own data.' },
  ],
  routes: ({ ctx }: AppParts) => [...settingsRoutes, ...logoRoutes(ctx)],
  pageData: (ctx) => [{ path: '/api/site', read: () => readSite(ctx) }],
} satisfies Feature;
