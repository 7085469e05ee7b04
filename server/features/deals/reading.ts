import { DAY_MS } from '@shared/rules/days';
import { BOARD_CARDS, BOARD_CLOSED_DAYS, DEAL_STAGES, type DealStatus, isOpenStage } from '@shared/rules/deals';
import { offerState } from '@shared/rules/offers';
import { endOfRomeDay, romeDay, romeInstant } from '@shared/rules/rome-time';
import {
  type Deal,
  type DealBoard,
  type DealBoardQuery,
  type DealListed,
  type DealListQuery,
  type DealRow,
  type DealTotal,
  deals,
} from '@shared/schema';
import { and, count, desc, eq, gte, isNotNull, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { assigneeSql, currentAssignee } from '../../intake/assignees';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';
import { found } from '../../platform/errors';
import { listMembers } from '../../platform/members';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';
import { decidingOffers, offersOf, requestsOf } from './records';
import { IS_IN_PIPELINE, nextCall, offerDeadline, waitingSince } from './steps';

const TOTALS = { count: count(), cents: sql`coalesce(sum(${deals.valueCents}), 0)`.mapWith(Number) };

function inStatus(status: DealStatus | null | undefined): SQL | undefined {
  const isKept = isNull(deals.droppedAt);
  if (!status) return isKept;
  if (status === 'dropped') return isNotNull(deals.droppedAt);
  if (status === 'dormant') return and(isKept, eq(deals.isDormant, true));
  if (status === 'closed') return and(isKept, isNotNull(deals.closedAt));
  if (status === 'open') return IS_IN_PIPELINE;
  return and(isOpenStage(status) ? IS_IN_PIPELINE : isKept, eq(deals.stage, status));
}

/** Every filter but the status. */
async function matching(ctx: Context, query: Partial<DealListQuery>): Promise<SQL | undefined> {
  const { q, service, assignee, personId, recordId, lostReason, closedFrom, closedTo } = query;
  const conditions = [
    q &&
      or(
        sql`person_id in (select id from people where ${matchesSearch(sql`search_text`, q)})`,
        matchesSearch(deals.searchText, q),
      ),
    service && eq(deals.service, service),
    assignee && (await assigneeSql(ctx.db, ctx))(deals, 'sales')?.matches[assignee],
    personId && eq(deals.personId, personId),
    recordId &&
      sql`id in (select deal_id from deal_links
        where record_id = coalesce((select series_id from offers where offers.id = ${recordId}), ${recordId}))`,
    lostReason && eq(deals.stage, 'lost'),
    lostReason && (lostReason === 'unknown' ? isNull(deals.lostReason) : eq(deals.lostReason, lostReason)),
    closedFrom && gte(deals.closedAt, romeInstant(closedFrom)),
    closedTo && lte(deals.closedAt, endOfRomeDay(closedTo)),
  ];
  return and(...conditions.map((condition) => condition || undefined));
}

type Details = Pick<DealListed, 'id' | 'firstName' | 'lastName' | 'email' | 'company'> &
  Record<'reply' | 'call' | 'offer', string | null>;

/** Adds who each deal is with, and what it waits for. */
async function withDetails({ db, config, clock }: Context, rows: DealRow[]): Promise<DealListed[]> {
  if (rows.length === 0) return [];
  const id = sql`deals.id`;
  const dayOf = (instant: SQL): SQL => sql`(${instant} at time zone 'Europe/Rome')::date::text`;
  const details = await db.execute<Details>(sql`
    select deals.id, coalesce(people.first_name, won.first_name, '') as "firstName",
      coalesce(people.last_name, won.last_name, '') as "lastName", coalesce(people.email, won.email, '') as email,
      coalesce(companies.name, deals.company, won.company) as company, ${dayOf(waitingSince(id))} as reply,
      ${dayOf(nextCall(id))} as call, ${offerDeadline(id, romeDay(clock.now()))}::text as offer
    from deals left join people on people.id = deals.person_id
    left join company_people on company_people.person_id = deals.person_id
    left join companies on companies.id = company_people.company_id
    left join lateral (
      select offers.* from deal_links join offers on series_id = record_id
      where deal_id = deals.id and deals.person_id is null limit 1) won on true
    where ${isAmong(deals.id, idsOf(rows))}`);
  const byId = new Map(details.rows.map((row) => [row.id, row]));
  const team = await listMembers(db, config, 'sales');
  return rows.flatMap((deal) => {
    const more = byId.get(deal.id);
    if (!more) return [];
    const steps = (['reply', 'call', 'offer'] as const).flatMap((kind) => {
      const day = more[kind];
      return day && isOpenStage(deal.stage) ? { kind, day } : [];
    });
    const assigneeId = currentAssignee(team, deal.assigneeId)?.id ?? null;
    return { ...deal, ...more, assigneeId, impliedStep: steps[0] ?? null };
  });
}

/** The deal of one record is found even if it was dropped. */
async function listFilter(ctx: Context, query: DealListQuery): Promise<SQL | undefined> {
  return and(query.recordId && !query.status ? undefined : inStatus(query.status), await matching(ctx, query));
}

export async function listDeals(ctx: Context, query: DealListQuery): Promise<Page<DealListed>> {
  const page = await readPage(ctx.db, deals, await listFilter(ctx, query), query);
  return { ...page, rows: await withDetails(ctx, page.rows) };
}

export async function totalDeals(ctx: Context, query: DealListQuery): Promise<DealTotal> {
  return only(
    await ctx.db
      .select(TOTALS)
      .from(deals)
      .where(await listFilter(ctx, query)),
  );
}

export async function readBoard(ctx: Context, query: DealBoardQuery): Promise<DealBoard> {
  const { db, clock } = ctx;
  const filter = await matching(ctx, query);
  const isRecent = gte(deals.closedAt, new Date(clock.now().getTime() - BOARD_CLOSED_DAYS * DAY_MS));
  const columns = [];
  for (const stage of DEAL_STAGES) {
    const where = and(inStatus(stage), isOpenStage(stage) ? undefined : isRecent, filter);
    const rows = await db.select().from(deals).where(where).orderBy(desc(deals.stageAt), deals.id).limit(BOARD_CARDS);
    columns.push({ stage, rows, ...only(await db.select(TOTALS).from(deals).where(where)) });
  }
  const cards = await withDetails(
    ctx,
    columns.flatMap(({ rows }) => rows),
  );
  return {
    stages: columns.map((column) => ({ ...column, cards: cards.filter(({ stage }) => stage === column.stage) })),
    dormantCount: await db.$count(deals, and(inStatus('dormant'), filter)),
  };
}

export async function readDeal(ctx: Context, id: string): Promise<Deal> {
  const deal = found(await withDetails(ctx, await ctx.db.select().from(deals).where(eq(deals.id, id))));
  const offers = await offersOf(ctx.db, id);
  const requests = (await requestsOf(ctx.db, id)).map(({ kind, request }) => ({ ...request, kind }));
  return {
    ...deal,
    isValueFromOffers: decidingOffers(offers).length > 0,
    requests: requests.toSorted((a, b) => b.createdAt.getTime() - a.createdAt.getTime()),
    offers: offers.map((offer) => ({ ...offer, state: offerState(offer, romeDay(ctx.clock.now())) })),
  };
}
