import type { Feature } from '../../http/feature';
import { mailSignInLink, signInSecretLinks } from './mailed-links';
import { passkeyTables } from './passkeys/tables';
import { authRoutes } from './routes';
import { accountTables } from './tables';
export const authFeature = {
  tables: [...accountTables, ...passkeyTables],
  routes: authRoutes,
  jobs: [mailSignInLink],
  secretLinks: signInSecretLinks,
} satisfies Feature;
