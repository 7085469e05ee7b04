import type { Feature } from '../../http/feature';
import type { Member } from '../../platform/actor';
import type { Tx } from '../../platform/database';
import { mailSignInLink, signInSecretLinks } from './mailed-links';
import { passkeyRoutes } from './passkeys/routes';
import { deletePasskeysOf } from './passkeys/service';
import { guardEnrolment } from './passkeys/session-rule';
import { passkeyTables } from './passkeys/tables';
import { authRoutes } from './routes';
import { revokeSignIns } from './sessions';
import { accountTables } from './tables';

async function shutOut(tx: Tx, member: Member): Promise<void> {
  await revokeSignIns(tx, member.email);
  await deletePasskeysOf(tx, member.id);
}

export const authFeature = {
  tables: [...accountTables, ...passkeyTables],
  routes: [...authRoutes, ...passkeyRoutes],
  guard: guardEnrolment,
  jobs: [mailSignInLink],
  on: {
    // What the address held before, as a former ADMIN_EMAIL or as a stranger known to the provider, must not open the admin.
    'member.invited': (tx, _ctx, { member }) => shutOut(tx, member),
    'member.removed': (tx, _ctx, { member }) => shutOut(tx, member),
  },
  secretLinks: signInSecretLinks,
} satisfies Feature;
