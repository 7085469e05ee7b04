import type { Feature } from '../../http/feature';
import { mailSignInLink, signInSecretLinks } from './mailed-links';
import { passkeyTables } from './passkeys/tables';
import { authRoutes } from './routes';
import { revokeSignIns } from './sessions';
import { accountTables } from './tables';

export const authFeature = {
  tables: [...accountTables, ...passkeyTables],
  routes: authRoutes,
  jobs: [mailSignInLink],
  on: {
    // What the address held before, as a former ADMIN_EMAIL or as a stranger known to the provider, must not open the admin.
    'member.invited': (tx, _ctx, { member }) => revokeSignIns(tx, member.email),
    'member.removed': (tx, _ctx, { member }) => revokeSignIns(tx, member.email),
  },
  secretLinks: signInSecretLinks,
} satisfies Feature;
