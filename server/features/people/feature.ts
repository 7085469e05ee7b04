import type { OfferRow } from '@shared/schema';
import { people } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { touchPerson } from '../../intake/people';
import { hasRecord, isProspect } from '../../intake/prospects';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import type { TodoMoment, TodoSource } from '../../platform/declarations/todo';
import { peopleRoutes } from './routes';
import { peopleTable } from './table';

function followUps({ ctx, today }: TodoMoment): TodoSource {
  const [id, since] = [sql`item.id`, sql`item.follow_up_date::timestamp at time zone 'Europe/Rome'`];
  const wasContacted = ctx.features.flatMap(({ person }) => person?.wasContacted?.(id, since) ?? []);
  return {
    group: 'follow_ups',
    area: 'sales',
    table: people,
    href: '/admin/people/',
    at: 'follow_up_date',
    company: sql`null`,
    isDemo: hasRecord(ctx, id, () => sql`is_demo`),
    where: sql`follow_up_date <= ${today} and ${isProspect(ctx, id)} and not (${sql.join(wasContacted, sql` or `)})`,
  };
}

async function countAsActivity(tx: Tx, _ctx: Context, { offer, at }: { offer: OfferRow; at: Date }): Promise<void> {
  if (offer.personId) await touchPerson(tx, offer.personId, at);
}

export const peopleFeature = {
  tables: [peopleTable],
  routes: peopleRoutes,
  todo: (_db, moment) => [followUps(moment)],
  on: {
    'offer.created': countAsActivity,
    'offer.sent': countAsActivity,
    'offer.resent': countAsActivity,
    'offer.moved': countAsActivity,
  },
} satisfies Feature;
