import { addDays } from '@shared/rules/days';
import { offers } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { readdressOffers, renameDrafts } from './corrections';
import { followDeal } from './deal-outcome';
import { followQuote } from './outcomes';
import { readOffersTo } from './reading';
import { offerRoutes } from './routes';
import { peopleOfMatchingOffers, requestsOfMatchingOffers } from './search';
import { isLiveOffer, offerTables } from './tables';

const EXPIRY_WARNING_DAYS = 7;

export const offersFeature = {
  tables: offerTables,
  routes: offerRoutes,
  search: { people: peopleOfMatchingOffers, requests: requestsOfMatchingOffers },
  todo: (_db, { today }) => [
    {
      group: 'offers_expiring',
      area: 'sales',
      table: offers,
      href: '/admin/offers/',
      at: 'valid_until',
      where: sql`status = 'sent'
        and valid_until between ${addDays(today, -EXPIRY_WARNING_DAYS)} and ${addDays(today, EXPIRY_WARNING_DAYS)}`,
    },
  ],
  person: {
    readLists: readOffersTo,
    wasContacted: (personId, since) =>
      sql`exists (select from offers where person_id = ${personId} and sent_at >= ${since})`,
    isActive: (personId, since, today) =>
      sql`exists (select from offers where person_id = ${personId} and ${isLiveOffer(since, today)})`,
  },
  on: {
    'deal.moved': (tx, ctx, { deal, before, at }) => followDeal(tx, ctx, deal, before, at),
    'quote.closure_changed': (tx, ctx, { quote, at }) => followQuote(tx, ctx, quote, at),
    'person.renamed': (tx, _ctx, { person, name, at }) => renameDrafts(tx, person, name, at),
    'person.readdressed': (tx, _ctx, { person, email, at }) => readdressOffers(tx, person, email, at),
  },
} satisfies Feature;
