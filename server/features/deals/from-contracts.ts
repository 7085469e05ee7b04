import { isOpenStage, LOST_REASONS } from '@shared/rules/deals';
import { type ContractRow, type DealRow, deals } from '@shared/schema';
import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { offersOf } from './records';
import { spreadMove } from './request-statuses';
import { updateDeal } from './store';

async function latestRenewal(tx: Tx, { id, personId }: ContractRow): Promise<DealRow | undefined> {
  if (!personId) return undefined;
  const [deal] = await tx
    .select()
    .from(deals)
    .where(and(eq(deals.personId, personId), eq(deals.contractId, id), isNull(deals.droppedAt)))
    .orderBy(desc(deals.createdAt))
    .limit(1);
  return deal;
}

async function move(tx: Tx, ctx: Context, before: DealRow, changes: Partial<DealRow>, at: Date): Promise<void> {
  await spreadMove(tx, ctx, await updateDeal(tx, before, changes, at), before, at);
}

/** A contract that won't be renewed loses its renewal, for the same reason. */
export async function loseRenewal(tx: Tx, ctx: Context, contract: ContractRow, at: Date): Promise<void> {
  const deal = await latestRenewal(tx, contract);
  const lostReason = LOST_REASONS.find((reason) => reason === contract.endReason) ?? 'other';
  if (deal && isOpenStage(deal.stage)) await move(tx, ctx, deal, { stage: 'lost', lostReason }, at);
  else if (deal?.stage === 'lost' && !deal.lostReason) await updateDeal(tx, deal, { lostReason }, at);
}

/** Undoes `loseRenewal`. `ended` is the contract as it was. A renewal that had been lost earlier stays so. */
export async function reopenRenewal(tx: Tx, ctx: Context, ended: ContractRow, at: Date): Promise<void> {
  const deal = await latestRenewal(tx, ended);
  if (deal?.stage !== 'lost' || deal.closedAt?.getTime() !== ended.endedAt?.getTime()) return;
  const wasSent = (await offersOf(tx, deal.id)).some(({ sentAt }) => sentAt);
  await move(tx, ctx, deal, { stage: wasSent ? 'offered' : 'qualified' }, at);
}
