import { type CurrentOfferStatus, type OfferStatus, offerState } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import { type OfferAnswerForm, type OfferRow, type OfferStatusForm, offers } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { byId, byToken, lockOffer, lockRevisions } from '../../intake/offers';
import type { RequestRow } from '../../intake/requests';
import { applyChanges } from '../../intake/triage';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { transaction } from '../../platform/database';
import { emit } from '../../platform/events';
import { supersedeMail } from '../../platform/mail/outbox';
import { checkNotStale } from '../../platform/stale-edit';
import { mailAnswer } from './mail';
import { refusal } from './refusals';
import { isCurrent, updateOffer } from './store';

type Quote = RequestRow<'quote'>;

/** Moves one locked revision, and drops the unsent mail that the move makes untrue. */
export async function moveOffer(
  tx: Tx,
  ctx: Context,
  offer: OfferRow,
  status: OfferStatus,
  by: 'customer' | 'admin',
  now: Date,
): Promise<OfferRow> {
  if (status === offer.status) return offer;
  // A won offer's mail still goes: it carries the PDF to sign.
  await supersedeMail(tx, offer.id, ['offer_answer', ...(status === 'won' || status === 'sent' ? [] : ['offer'])], now);
  const moved = await updateOffer(tx, offer.id, { status, closedAt: status === 'sent' ? null : now }, now);
  await emit(tx, ctx, 'offer.moved', { offer, status, by, at: now });
  return moved;
}

/** Puts a locked quote request where its offer now stands. */
export async function alignQuote(
  tx: Tx,
  ctx: Context,
  quote: Quote | null,
  status: CurrentOfferStatus,
  now: Date,
): Promise<void> {
  if (!quote) return;
  const changes: Partial<Quote> =
    status === 'sent'
      ? { status: 'quoted', outcome: null, closedFrom: null }
      : { status: 'closed', outcome: status === 'withdrawn' ? null : status, closedFrom: 'quoted' };
  await applyChanges(tx, ctx, 'quote', quote, changes, now);
}

/** The other way round: the admin has closed or reopened a locked quote request, and its offer follows. */
export async function followQuote(tx: Tx, ctx: Context, quote: Quote, now: Date): Promise<void> {
  const [linked] = await tx.select().from(offers).where(eq(offers.socQuoteId, quote.id)).limit(1);
  const current = linked && (await lockRevisions(tx, linked.seriesId)).find(isCurrent);
  const status = quote.status === 'closed' ? (quote.outcome ?? 'withdrawn') : 'sent';
  if (current) await moveOffer(tx, ctx, current, status, 'admin', now);
}

/** An outcome by hand, even after the offer has expired. `sent` takes one back. The customer gets no mail. */
export function setOutcome(ctx: Context, id: string, { status, expected }: OfferStatusForm): Promise<OfferRow> {
  return transaction(ctx.db, async (tx) => {
    const { offer, quote } = await lockOffer(tx, byId(id));
    if (!isCurrent(offer)) throw refusal(offer.status === 'draft' ? 'unsent' : 'superseded');
    if (status === offer.status) return offer;
    checkNotStale(offer, expected, { status });
    await alignQuote(tx, ctx, quote, status, ctx.clock.now());
    return moveOffer(tx, ctx, offer, status, 'admin', ctx.clock.now());
  });
}

/** The customer's answer. Giving the same one again changes nothing. */
export function answerOffer(ctx: Context, token: string, form: OfferAnswerForm): Promise<void> {
  const { answer, name, note, billing } = form;
  return transaction(ctx.db, async (tx) => {
    const { offer, quote } = await lockOffer(tx, byToken(token));
    const now = ctx.clock.now();
    const status = answer === 'accepted' ? 'won' : 'lost';
    const state = offerState(offer, romeDay(now));
    if (state === status) return;
    if (state !== 'sent') throw refusal(state === 'draft' ? 'unsent' : state);

    await moveOffer(tx, ctx, offer, status, 'customer', now);
    await alignQuote(tx, ctx, quote, status, now);
    if (billing && status === 'won') await emit(tx, ctx, 'offer.billing_given', { offer, billing, at: now });
    const said = { answer, answerName: name, answerNote: note, answeredAt: now };
    await mailAnswer(tx, ctx, await updateOffer(tx, offer.id, said, now));
  });
}
