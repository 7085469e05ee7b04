import { addDays, DAY_MS } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { appointments, socQuotes } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { type DraftContent, insertDraft } from '../../features/offers/drafts';
import { issuerOf } from '../../features/offers/issuer';
import { alignQuote, moveOffer } from '../../features/offers/outcomes';
import { priceQuote } from '../../features/offers/quote-lines';
import { takeNumber } from '../../features/offers/sending';
import { updateOffer } from '../../features/offers/store';
import { attributionOf } from '../../intake/attribution';
import type { RequestRow } from '../../intake/requests';
import { applyChanges } from '../../intake/triage';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { emit } from '../../platform/events';
import { randomToken } from '../../platform/secrets';
import { readSettings } from '../../platform/settings';
import { PROJECTS } from './offer-contents';
import type { Stage } from './requests';

/** An offer to be. An outcome whose day has not come leaves it open. */
type Deal = {
  content: DraftContent;
  quote: RequestRow<'quote'> | null;
  madeAt: Date;
  fate: 'draft' | 'open' | 'expiring' | 'won' | 'lost';
};

const DAYS_LEFT_ON_EXPIRING = 3;

async function planDeals(tx: Tx, { dice, now }: Stage): Promise<Deal[]> {
  const { pricing } = await readSettings(tx);
  const soonAfter = (start: Date): Date =>
    new Date(start.getTime() + Math.min(DAY_MS * dice.between(1, 2), (now.getTime() - start.getTime()) / 2));
  function customer({ personId, firstName, lastName, email, company }: RequestRow<'quote' | 'appointment'>) {
    const address = `Via degli Esempi ${dice.between(1, 90)}, 20100 Milano`;
    return { personId, firstName, lastName, email, company, address, vatPercent: pricing.vatPercent, isDemo: true };
  }

  const deals: Deal[] = [];
  for (const quote of await tx.select().from(socQuotes).orderBy(socQuotes.createdAt)) {
    if (quote.status === 'pending') continue;
    const content = {
      ...customer(quote),
      ...priceQuote(quote, pricing),
      socQuoteId: quote.id,
      service: 'soc' as const,
    };
    const fate = quote.outcome ?? (quote.status === 'quoted' ? 'open' : 'draft');
    deals.push({ content, quote, madeAt: soonAfter(quote.createdAt), fate });
  }
  const held = tx.select().from(appointments).where(eq(appointments.status, 'completed'));
  const calls = await held.orderBy(appointments.appointmentDate);
  for (const call of calls) {
    const isLatest = call === calls.at(-1);
    const service = call.serviceType === 'ai' ? 'ai' : 'vapt';
    if (!isLatest && (call.serviceType !== service || dice.chance(0.3))) continue;
    const content: DraftContent = { ...customer(call), ...PROJECTS[service](dice), service, appointmentId: call.id };
    const fate = isLatest ? 'draft' : dice.chance(0.4) ? 'won' : 'lost';
    deals.push({ content, quote: null, madeAt: soonAfter(call.appointmentDate), fate });
  }

  deals.sort((a, b) => a.madeAt.getTime() - b.madeAt.getTime());
  const expiring = deals.findLast(({ madeAt }) => now.getTime() - madeAt.getTime() > 20 * DAY_MS);
  if (expiring) expiring.fate = 'expiring';
  return deals;
}

async function addOffer(
  tx: Tx,
  ctx: Context,
  { dice, now }: Stage,
  { content, quote, madeAt, fate }: Deal,
): Promise<void> {
  const draft = await insertDraft(tx, ctx, content, madeAt);
  if (fate === 'draft') return;
  const sent = {
    status: 'sent' as const,
    number: await takeNumber(tx, madeAt),
    issuer: issuerOf(draft, await readSettings(tx), ctx.config.publicUrl),
    origin: draft.personId ? await attributionOf(tx, draft.personId) : null,
    token: randomToken(),
    sentAt: madeAt,
    needsReview: false,
    validUntil: fate === 'expiring' ? addDays(romeDay(now), DAYS_LEFT_ON_EXPIRING) : draft.validUntil,
  };
  const offer = await updateOffer(tx, draft.id, sent, madeAt);
  await emit(tx, ctx, 'offer.sent', { offer, at: madeAt });
  // The request was stored as it ends up. It goes through its steps again, so that they are in its history.
  const reopened = { status: 'pending', outcome: null, closedFrom: null } as const;
  if (quote) await tx.update(socQuotes).set(reopened).where(eq(socQuotes.id, quote.id));
  const quoted =
    quote && (await applyChanges(tx, ctx, 'quote', { ...quote, ...reopened }, { status: 'quoted' }, madeAt));

  const closedAt = new Date(madeAt.getTime() + dice.between(2, 18) * DAY_MS);
  if ((fate !== 'won' && fate !== 'lost') || closedAt > now) return;
  await moveOffer(tx, ctx, offer, fate, fate === 'won' ? 'customer' : 'admin', closedAt);
  await alignQuote(tx, ctx, quoted, fate, closedAt);
  if (fate === 'lost') return;
  const answerName = `${offer.firstName} ${offer.lastName}`;
  await updateOffer(tx, offer.id, { answer: 'accepted', answerName, answeredAt: closedAt }, closedAt);
}

/** Offers for the stored quote requests and for some of the calls held, with their history and without their mail. */
export async function addOffers(tx: Tx, ctx: Context, stage: Stage): Promise<void> {
  for (const deal of await planDeals(tx, stage)) await addOffer(tx, ctx, stage, deal);
}
