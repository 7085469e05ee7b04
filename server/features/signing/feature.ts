import { offers } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { awaitSignature } from './changes';
import { signingRoutes } from './routes';
import { signingTables } from './tables';

export const signingFeature = {
  tables: signingTables,
  routes: signingRoutes,
  todo: () => [
    {
      group: 'unsigned_offers',
      area: 'sales',
      table: offers,
      href: '/admin/offers/',
      at: 'closed_at',
      // An erased customer's offer has no link, and nobody is left to ask.
      where: sql`status = 'won' and token is not null and item.id in (
        select offer_id from signings where not is_signed_elsewhere
        except select offer_id from signed_copies where removed_at is null)`,
    },
  ],
  on: {
    'offer.moved': (tx, _ctx, { offer, status }) => status === 'won' && awaitSignature(tx, offer.id),
  },
} satisfies Feature;
