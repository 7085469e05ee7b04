import type { CurrentOfferStatus } from '@shared/rules/offers';
import { type DealRow, dealLinks, type OfferRow, offers } from '@shared/schema';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { byId, lockOffer } from '../../intake/offers';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { alignQuote, moveOffer } from './outcomes';

/** Which of a deal's offers, given newest first, its move applies to. */
function affected(current: OfferRow[], deal: DealRow, before: DealRow): OfferRow[] {
  if (deal.stage === 'lost') return current;
  if (deal.stage === 'won') return [current.find(({ status }) => status === 'sent') ?? current[0] ?? []].flat();
  // An offer that was turned down before the deal closed stays so.
  return current.filter(
    ({ status, closedAt }) => status === 'won' || closedAt?.getTime() === before.closedAt?.getTime(),
  );
}

/** A member has moved a deal, and its offers follow. The customer gets no mail. */
export async function followDeal(tx: Tx, ctx: Context, deal: DealRow, before: DealRow, now: Date): Promise<void> {
  const rows = await tx
    .select()
    .from(offers)
    .innerJoin(dealLinks, eq(dealLinks.recordId, offers.seriesId))
    .where(and(eq(dealLinks.dealId, deal.id), inArray(offers.status, ['sent', 'won', 'lost'])))
    .orderBy(desc(offers.sentAt), desc(offers.number));
  const status: CurrentOfferStatus = deal.stage === 'won' || deal.stage === 'lost' ? deal.stage : 'sent';
  const current = rows.map((row) => row.offers);
  for (const { id } of affected(current, deal, before)) {
    const { offer, quote } = await lockOffer(tx, byId(id));
    await alignQuote(tx, ctx, quote, status, now);
    await moveOffer(tx, ctx, offer, status, 'admin', now);
  }
}
