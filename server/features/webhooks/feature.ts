import { DELIVERY_LOG_DAYS } from '@shared/rules/webhooks';
import { webhookDeliveries, webhooks } from '@shared/schema';
import { lt } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { isAmong } from '../../platform/bulk';
import { webhookJobs } from './delivery';
import { webhookListeners } from './listeners';
import { webhookRoutes } from './routes';

const ONLY_AN_ID = 'It holds only the id of a record, and forgets that when the record is deleted.';

export const webhooksFeature = {
  tables: [
    { table: webhooks, notPersonal: 'The addresses of the firm’s own tools.' },
    {
      table: webhookDeliveries,
      merge: ONLY_AN_ID,
      copy: ONLY_AN_ID,
      erase: ONLY_AN_ID,
      expire: (_ctx, { remove, daysAgo }) =>
        remove(webhookDeliveries, lt(webhookDeliveries.createdAt, daysAgo(DELIVERY_LOG_DAYS)), (tx, ids) =>
          tx.delete(webhookDeliveries).where(isAmong(webhookDeliveries.id, ids)),
        ),
    },
  ],
  routes: webhookRoutes,
  jobs: webhookJobs,
  on: webhookListeners,
} satisfies Feature;
