import { AUDIT_MONTHS } from '@shared/rules/audit';
import { auditEntries } from '@shared/schema';
import { lt } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { isAmong } from '../../platform/bulk';
import { auditListeners } from './listeners';
import { auditRoutes } from './routes';

const ONLY_IDS = 'It names members, and of anyone else holds only ids, which lead nowhere once the records are gone.';

export const auditFeature = {
  tables: [
    {
      table: auditEntries,
      merge: ONLY_IDS,
      copy: ONLY_IDS,
      erase: ONLY_IDS,
      expire: (_ctx, { remove, monthsAgo }) =>
        remove(auditEntries, lt(auditEntries.createdAt, monthsAgo(AUDIT_MONTHS)), (tx, ids) =>
          tx.delete(auditEntries).where(isAmong(auditEntries.id, ids)),
        ),
    },
  ],
  routes: auditRoutes,
  on: auditListeners,
} satisfies Feature;
