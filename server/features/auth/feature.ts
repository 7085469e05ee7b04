import type { Feature } from '../../http/feature';
import { mailSignInLink, signInSecretLinks } from './mailed-links';
import { authRoutes } from './routes';
import { accountTables } from './tables';
export const authFeature = {
  tables: accountTables,
  routes: authRoutes,
  jobs: [mailSignInLink],
  secretLinks: signInSecretLinks,
} satisfies Feature;
