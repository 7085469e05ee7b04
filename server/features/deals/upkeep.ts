import { type DealRow, dealLinks, deals } from '@shared/schema';
import { and, eq, isNull, ne, not, or, sql } from 'drizzle-orm';
import { assigneeOfPerson } from '../../intake/assignees';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { worthOf } from './from-offers';
import { decidingOffers, furthest, offersOf } from './records';
import { openDealsOf, updateDeal } from './store';

/** Open deals go with their person's assignee, unless they were given to somebody else. */
export async function followAssignee(tx: Tx, personId: string, from: string | null, to: string | null): Promise<void> {
  const wasTheirs = or(isNull(deals.assigneeId), from ? eq(deals.assigneeId, from) : undefined);
  await tx
    .update(deals)
    .set({ assigneeId: to })
    .where(and(eq(deals.personId, personId), isNull(deals.closedAt), wasTheirs));
}

export async function releaseDeals(tx: Tx, memberId: string): Promise<void> {
  await tx
    .update(deals)
    .set({ assigneeId: null })
    .where(and(eq(deals.assigneeId, memberId), isNull(deals.closedAt)));
}

/** The spare deal is dropped rather than deleted, so that nothing typed into it is lost. */
async function absorb(tx: Tx, kept: DealRow, spare: DealRow, now: Date): Promise<DealRow> {
  await tx.update(dealLinks).set({ dealId: kept.id }).where(eq(dealLinks.dealId, spare.id));
  await updateDeal(tx, spare, { droppedAt: now }, now);
  const { nextStep, nextStepDate } = kept.nextStepDate || !spare.nextStepDate ? kept : spare;
  const changes = {
    stage: furthest([kept.stage, spare.stage]),
    company: kept.company ?? spare.company,
    valueCents: kept.valueCents || spare.valueCents,
    expectedClose: kept.expectedClose ?? spare.expectedClose,
    assigneeId: kept.assigneeId ?? spare.assigneeId,
    isByHand: kept.isByHand || spare.isByHand,
    isDormant: kept.isDormant && spare.isDormant,
    ...worthOf(decidingOffers(await offersOf(tx, kept.id))),
  };
  return updateDeal(tx, kept, { ...changes, nextStep, nextStepDate }, now);
}

/** After two people became one, the oldest open deal for each service takes in the others. */
export async function mergeOpenDeals(tx: Tx, ctx: Context, personId: string, now: Date): Promise<void> {
  const oldest = new Map<string, DealRow>();
  for (const deal of (await openDealsOf(tx, personId)).toReversed()) {
    const subject = deal.contractId ?? deal.service;
    const kept = oldest.get(subject);
    oldest.set(subject, kept ? await absorb(tx, kept, deal, now) : deal);
  }
  await followAssignee(tx, personId, null, (await assigneeOfPerson(tx, ctx, personId))?.id ?? null);
}

/** A deal goes with the last of its requests, unless it was won or started by hand. */
export async function forgetRecords(tx: Tx, ids: string[]): Promise<void> {
  const unlinked = await tx.delete(dealLinks).where(isAmong(dealLinks.recordId, ids)).returning();
  if (unlinked.length === 0) return;
  const isEmpty = sql`not exists (
    select from deal_links where deal_id = deals.id
    and (kind <> 'offer' or exists (select from offers where series_id = record_id)))`;
  const dealIds = unlinked.map(({ dealId }) => dealId);
  await tx.delete(deals).where(and(isAmong(deals.id, dealIds), ne(deals.stage, 'won'), not(deals.isByHand), isEmpty));
}
