import { type DealStage, isOpenStage } from '@shared/rules/deals';
import type { ContactStatus, QuoteStatus } from '@shared/rules/statuses';
import { type DealRow, dealLinks } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { RequestRow } from '../../intake/requests';
import { applyChanges } from '../../intake/triage';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { emit } from '../../platform/events';
import { whileDealLeads } from './leading';
import { offersOf, requestsOf } from './records';

function contactAt(stage: DealStage, own: ContactStatus): ContactStatus {
  if (!isOpenStage(stage) || own === 'closed') return 'closed';
  return stage === 'new' ? own : 'answered';
}

function quoteAt(stage: DealStage, own: QuoteStatus, quote: RequestRow<'quote'>): Partial<RequestRow<'quote'>> {
  if (own === 'closed' && !quote.outcome) return {};
  const step = own === 'closed' ? (quote.closedFrom ?? 'quoted') : own;
  if (!isOpenStage(stage)) return { status: 'closed', outcome: stage, closedFrom: step };
  const status = { new: step === 'quoted' ? 'reviewed' : step, qualified: 'reviewed', offered: 'quoted' } as const;
  return { status: status[stage], outcome: null, closedFrom: null };
}

const WAITING = ['new', 'in_progress', 'pending', 'reviewed'];

/**
 * Puts a deal's written requests where it stands, and remembers their own statuses for an undo. Only a member's move
 * touches one that waits for an answer, so that a customer's click on an offer can't bury their latest question.
 */
export function alignRequests(tx: Tx, ctx: Context, deal: DealRow, by: 'hand' | 'event', now: Date): Promise<void> {
  return whileDealLeads(tx, async () => {
    const sent = (await offersOf(tx, deal.id)).filter(({ status }) => status !== 'draft');
    for (const { kind, request, statusBefore } of await requestsOf(tx, deal.id)) {
      if (kind === 'appointment' || (by === 'event' && WAITING.includes(request.status))) continue;
      // A quote request with an offer of its own follows that offer.
      if (sent.some(({ socQuoteId }) => socQuoteId === request.id)) continue;
      const own = statusBefore ?? request.status;
      const { status } =
        kind === 'contact'
          ? await applyChanges(tx, ctx, kind, request, { status: contactAt(deal.stage, own as ContactStatus) }, now)
          : await applyChanges(tx, ctx, kind, request, quoteAt(deal.stage, own as QuoteStatus, request), now);
      await rememberStatus(tx, request.id, status === own || own === 'closed' ? null : own);
    }
  });
}

/** Brings a deal's offers, contract and requests along after a member has changed its stage. */
export async function spreadMove(tx: Tx, ctx: Context, deal: DealRow, before: DealRow, at: Date): Promise<void> {
  await whileDealLeads(tx, () => emit(tx, ctx, 'deal.moved', { deal, before, at }));
  await alignRequests(tx, ctx, deal, 'hand', at);
}

export async function rememberStatus(tx: Tx, recordId: string, statusBefore: string | null): Promise<void> {
  await tx.update(dealLinks).set({ statusBefore }).where(eq(dealLinks.recordId, recordId));
}
