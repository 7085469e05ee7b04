import { hasArea } from '@shared/rules/roles';
import { deals } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { matchesSearch } from '../../platform/search';
import { loseRenewal, reopenRenewal } from './from-contracts';
import { addDraft, followOffer, followSending } from './from-offers';
import { addRequest, followOutcome, followReply, followRequest } from './from-requests';
import { isDealLeading } from './leading';
import { dealRoutes } from './routes';
import { dealsToDo, IS_IN_PIPELINE } from './steps';
import { dealTables } from './tables';
import { followAssignee, forgetRecords, mergeOpenDeals, releaseDeals } from './upkeep';

export const dealsFeature = {
  tables: dealTables,
  routes: dealRoutes,
  todo: (_db, moment) => dealsToDo(moment),
  search: {
    // The other deals are found through their requests and offers.
    people: (q, limit) => sql`
      select person_id, company, company, created_at from deals
      where is_by_hand and person_id is not null and dropped_at is null and ${matchesSearch(deals.searchText, q)}
      order by created_at desc limit ${limit}`,
  },
  person: {
    isActive: (personId, _since, today) =>
      sql`exists (select from deals where person_id = ${personId} and ${IS_IN_PIPELINE} and next_step_date >= ${today})`,
  },
  on: {
    'request.received': (tx, ctx, event) => event.kind !== 'application' && addRequest(tx, ctx, event, event.at),
    'request.changed': (tx, ctx, event) =>
      event.kind !== 'application' && !isDealLeading(tx) && followRequest(tx, ctx, event, event.before, event.at),
    'quote.closure_changed': (tx, ctx, { quote, at }) => followOutcome(tx, ctx, quote, at),
    'message.sent': (tx, _ctx, { message, requestIds, at }) => message.personId && followReply(tx, requestIds, at),
    'offer.created': (tx, ctx, { offer, dealId, at }) => addDraft(tx, ctx, offer, dealId, at),
    'offer.sent': (tx, ctx, { offer, at }) => followSending(tx, ctx, offer, at),
    'offer.moved': (tx, ctx, { offer, status, at }) =>
      status !== 'superseded' && !isDealLeading(tx) && followOffer(tx, ctx, offer, at),
    'contract.ended': (tx, ctx, { contract, at }) => loseRenewal(tx, ctx, contract, at),
    'contract.reopened': (tx, ctx, { before, at }) => reopenRenewal(tx, ctx, before, at),
    'work.assigned': (tx, _ctx, { kind, id, from, to }) => kind === 'person' && followAssignee(tx, id, from, to),
    'member.removed': (tx, _ctx, { member }) => releaseDeals(tx, member.id),
    'member.role_changed': (tx, _ctx, { member }) => !hasArea(member.role, 'sales') && releaseDeals(tx, member.id),
    'person.corrected': (tx, ctx, { personId, isMerge, at }) => isMerge && mergeOpenDeals(tx, ctx, personId, at),
    'records.deleted': (tx, _ctx, { ids }) => forgetRecords(tx, ids),
  },
} satisfies Feature;
