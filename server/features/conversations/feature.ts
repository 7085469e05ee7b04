import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { markAnswered } from './answers';
import { bounceRoutes } from './bounce-routes';
import { messageRoutes } from './routes';
import { candidatesWhoWrote, peopleWhoWrote } from './search';
import { forgetConversations, messageTables } from './tables';
import { messagesToDo } from './todo';

export const conversationsFeature = {
  tables: [...messageTables],
  routes: [...messageRoutes, ...bounceRoutes],
  todo: (_db, moment) => messagesToDo(moment),
  search: { people: peopleWhoWrote, candidates: candidatesWhoWrote },
  person: {
    wasContacted: (personId, since) => sql`exists (
      select from messages where person_id = ${personId} and direction = 'out' and kind <> 'auto_reply' and sent_at >= ${since})`,
    isActive: (personId, since) => sql`exists (
      select from messages where person_id = ${personId} and kind <> 'auto_reply' and sent_at >= ${since})`,
  },
  on: {
    'offer.sent': (tx, _ctx, { offer: { personId }, at }) =>
      personId && markAnswered(tx, { area: 'sales', id: personId }, at),
    'records.deleted': (tx, _ctx, { ids }) => forgetConversations(tx, ids),
  },
} satisfies Feature;
