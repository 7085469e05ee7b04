import { apiTokenHashes, apiTokens } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { madeBy, narrowTokens, revokeOrphanedTokens, revokeTokens } from '../../platform/tokens';
import { tokenRoutes } from './routes';

export const tokensFeature = {
  tables: [
    {
      table: apiTokens,
      merge: 'A member’s, and tied to no person.',
      copy: 'The firm’s own staff.',
      erase: 'Goes when its maker leaves the team.',
      expire: revokeOrphanedTokens,
    },
    { table: apiTokenHashes, notPersonal: 'Hashes of random keys.' },
  ],
  routes: tokenRoutes,
  on: {
    'member.role_changed': (tx, _ctx, { member }) => narrowTokens(tx, member),
    'member.removed': (tx, ctx, { member }) => revokeTokens(tx, ctx, madeBy(member)),
    // Whoever has the lost device could have made one.
    'passkeys.reset': (tx, ctx, { memberId }) => revokeTokens(tx, ctx, madeBy({ id: memberId })),
    'member.signed_out': (tx, ctx, { memberId }) => revokeTokens(tx, ctx, madeBy({ id: memberId })),
    // A former ADMIN_EMAIL who comes back starts without the tokens of their first time.
    'member.invited': (tx, ctx, { member }) => revokeTokens(tx, ctx, madeBy(member)),
  },
} satisfies Feature;
