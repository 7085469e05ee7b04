import { DEAL_STAGES, type DealStage, type OpenStage } from '@shared/rules/deals';
import { dealLinks, type OfferRow, offers, REQUEST_TABLES } from '@shared/schema';
import { and, desc, eq, ne, not } from 'drizzle-orm';
import type { RequestRow } from '../../intake/requests';
import type { Queryable } from '../../platform/database';

const KINDS = ['contact', 'quote', 'appointment'] as const;
type Kind = (typeof KINDS)[number];

export type SalesRequest = { [Each in Kind]: { kind: Each; request: RequestRow<Each> } }[Kind];
export type LinkedRequest = SalesRequest & { statusBefore: string | null };

/** Spam is left out. */
export async function requestsOf(db: Queryable, dealId: string): Promise<LinkedRequest[]> {
  const linked = [];
  for (const kind of KINDS) {
    const table = REQUEST_TABLES[kind];
    const rows = await db
      .select({ request: table, statusBefore: dealLinks.statusBefore })
      .from(dealLinks)
      .innerJoin(table, eq(table.id, dealLinks.recordId))
      .where(and(eq(dealLinks.dealId, dealId), not(table.isSpam)));
    linked.push(...rows.map((row) => ({ kind, ...row })));
  }
  return linked as LinkedRequest[];
}

/** Newest first, without replaced revisions. */
export async function offersOf(db: Queryable, dealId: string): Promise<OfferRow[]> {
  const rows = await db
    .select({ offer: offers })
    .from(dealLinks)
    .innerJoin(offers, eq(offers.seriesId, dealLinks.recordId))
    .where(and(eq(dealLinks.dealId, dealId), ne(offers.status, 'superseded')))
    .orderBy(desc(offers.sentAt), desc(offers.number));
  return rows.map(({ offer }) => offer);
}

/** Those that say what a deal is worth: all that were won, else the newest that is open, else the newest lost. */
export function decidingOffers(all: OfferRow[]): OfferRow[] {
  const won = all.filter(({ status }) => status === 'won');
  const other = all.find(({ status }) => status === 'sent') ?? all.find(({ status }) => status === 'lost');
  return won.length === 0 && other ? [other] : won;
}

/** How far a request alone has taken its deal. */
export function stageShownBy(request: RequestRow): OpenStage {
  const status = 'closedFrom' in request && request.status === 'closed' ? request.closedFrom : request.status;
  if (status === 'quoted') return 'offered';
  return status === 'answered' || status === 'completed' ? 'qualified' : 'new';
}

export const isBefore = (stage: DealStage, other: DealStage): boolean =>
  DEAL_STAGES.indexOf(stage) < DEAL_STAGES.indexOf(other);

export const furthest = (stages: DealStage[]): DealStage =>
  DEAL_STAGES.findLast((stage) => stages.includes(stage)) ?? 'new';
