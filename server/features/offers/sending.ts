import { offerNumber, offerState, unfinishedFields } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import { type OfferRow, offerCounters, offerFiles } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { attributionOf } from '../../intake/attribution';
import { byId, type LockedOffer, lockOffer } from '../../intake/offers';
import { personFor } from '../../intake/people';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { supersedeMail } from '../../platform/mail/outbox';
import { randomToken } from '../../platform/secrets';
import { readSettings } from '../../platform/settings';
import { checkEditable } from './drafts';
import { offerFile } from './file';
import { issuerOf } from './issuer';
import { mailOffer } from './mail';
import { alignQuote, moveOffer } from './outcomes';
import { refusal } from './refusals';
import { isCurrent, updateOffer } from './store';
import { answerContact, answerWaitingRequests } from './waiting-requests';

function checkReady({ offer, revisions, quote }: LockedOffer, now: Date): void {
  if (quote?.isSpam) throw refusal('spam');
  if (revisions.some(({ status }) => status === 'won')) throw refusal('alreadyWon');
  const [missing] = unfinishedFields(offer);
  if (missing) {
    const problem = { it: 'da compilare prima dell’invio', en: 'to be filled in before sending' };
    const { text } = fieldError('invalid', missing.replace(/.*\./, ''), problem);
    throw new AppError('invalid', text, { field: missing });
  }
  if (offer.renewsContractId && !offer.lines.some(({ billing }) => billing === 'yearly'))
    throw refusal('renewsNothing');
  if (offer.validUntil < romeDay(now)) {
    throw fieldError('invalid', 'validUntil', { it: 'la data è già passata', en: 'that day has already passed' });
  }
}

/** The counter's row stays locked until the transaction ends, so a send that fails uses up no number. */
export async function takeNumber(tx: Tx, now: Date): Promise<string> {
  const year = Number(romeDay(now).slice(0, 4));
  const rows = await tx
    .insert(offerCounters)
    .values({ year, last: 1 })
    .onConflictDoUpdate({ target: offerCounters.year, set: { last: sql`${offerCounters.last} + 1` } })
    .returning();
  return offerNumber(year, only(rows).last);
}

/** Numbers a draft, freezes it with its PDF and queues its mail, all or nothing. Sending it again changes nothing. */
export function sendOffer(ctx: Context, id: string, version?: number): Promise<OfferRow> {
  return transaction(ctx.db, async (tx) => {
    const locked = await lockOffer(tx, byId(id));
    const { offer: draft, revisions, quote } = locked;
    if (draft.status !== 'draft') return draft;
    const now = ctx.clock.now();
    checkEditable(draft, version);
    checkReady(locked, now);

    const personId = draft.personId ?? (await personFor(tx, draft, now));
    const previous = revisions.find(isCurrent);
    if (previous) await moveOffer(tx, ctx, previous, 'superseded', 'admin', now);
    await alignQuote(tx, ctx, quote, 'sent', now);
    if (draft.contactId) await answerContact(tx, ctx, draft.contactId, now);
    const socQuoteId = draft.socQuoteId ?? (await answerWaitingRequests(tx, ctx, { ...draft, personId }, now));

    const issuer = issuerOf(draft, await readSettings(tx), ctx.config.publicUrl);
    const number = draft.number ?? (await takeNumber(tx, now));
    const origin = previous ? previous.origin : await attributionOf(tx, personId);
    const frozen = { personId, number, issuer, origin, token: randomToken(), sentAt: now, needsReview: false };
    const offer = await updateOffer(tx, id, { ...frozen, socQuoteId, status: 'sent' }, now);
    const file = await offerFile(tx, ctx, offer);
    await tx.insert(offerFiles).values({ offerId: id, content: file.content });
    await emit(tx, ctx, 'offer.sent', { offer, at: now });
    await mailOffer(tx, ctx, offer, file);
    return offer;
  });
}

/** Mails an open offer once more, as it is. */
export function resendOffer(ctx: Context, id: string): Promise<OfferRow> {
  return transaction(ctx.db, async (tx) => {
    const { offer } = await lockOffer(tx, byId(id));
    const now = ctx.clock.now();
    const state = offerState(offer, romeDay(now));
    if (state !== 'sent') throw refusal(state === 'draft' ? 'unsent' : state);
    if (!offer.token) throw refusal('erased');
    await supersedeMail(tx, id, ['offer'], now);
    await mailOffer(tx, ctx, offer, await offerFile(tx, ctx, offer));
    await emit(tx, ctx, 'offer.resent', { offer, at: now });
    return updateOffer(tx, id, { needsResend: false }, now);
  });
}
