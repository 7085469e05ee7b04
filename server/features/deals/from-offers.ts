import { isOpenStage } from '@shared/rules/deals';
import { romeDay } from '@shared/rules/rome-time';
import { type DealRow, deals, type OfferRow } from '@shared/schema';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { isSetAside } from './from-requests';
import { decidingOffers, offersOf } from './records';
import { alignRequests } from './request-statuses';
import { dealOf, findOpenDeal, isOpen, joinDeal, type Lead, linkRecord, openDeal, updateDeal } from './store';

function leadOf({ personId, service, company, isDemo, renewsContractId }: OfferRow): Lead | null {
  return personId ? { personId, service, company, isDemo, contractId: renewsContractId } : null;
}

const fits = (deal: DealRow, { service }: Lead): boolean =>
  deal.service === service || deal.service === 'generale' || service === 'generale';

/** That of the request that it started from, else the person's for its service. */
async function openDealFor(tx: Tx, offer: OfferRow, lead: Lead): Promise<DealRow | undefined> {
  const requestId = offer.socQuoteId ?? offer.contactId ?? offer.appointmentId;
  const deal = requestId && !lead.contractId ? await dealOf(tx, requestId) : undefined;
  return deal && isOpen(deal) && fits(deal, lead) ? deal : findOpenDeal(tx, lead);
}

/** A draft shows in its deal, but moves nothing. Only a renewal's opens one. */
export async function addDraft(
  tx: Tx,
  ctx: Context,
  offer: OfferRow,
  dealId: string | null | undefined,
  now: Date,
): Promise<void> {
  const lead = leadOf(offer);
  if (!lead || offer.revision > 1) return;
  const isTheirs = eq(deals.personId, lead.personId);
  const [chosen] = dealId
    ? await tx
        .select()
        .from(deals)
        .where(and(eq(deals.id, dealId), isTheirs))
    : [];
  let deal = chosen ?? (await openDealFor(tx, offer, lead));
  if (!deal && lead.contractId) {
    deal = await openDeal(tx, ctx, { ...lead, stage: 'qualified', valueCents: offer.netCents }, now);
  }
  if (deal) await linkRecord(tx, deal.id, 'offer', offer.seriesId);
}

/** The value that its offers give a deal, and when the last of them was won. */
export function worthOf(deciding: OfferRow[]): Partial<DealRow> {
  if (deciding.length === 0) return {};
  const wonAt = deciding.flatMap(({ status, closedAt }) => (status === 'won' && closedAt ? closedAt.getTime() : []));
  return {
    valueCents: deciding.reduce((sum, { netCents }) => sum + netCents, 0),
    ...(wonAt.length > 0 && { closedAt: new Date(Math.max(...wonAt)) }),
  };
}

const STAGES: Partial<Record<OfferRow['status'], DealRow['stage']>> = { sent: 'offered', won: 'won', lost: 'lost' };

/** Gives a deal the stage and the value that its offers call for. */
async function restage(tx: Tx, ctx: Context, deal: DealRow, now: Date): Promise<void> {
  const deciding = decidingOffers(await offersOf(tx, deal.id));
  const stage = (deciding[0] && STAGES[deciding[0].status]) ?? 'qualified';
  const droppedAt = stage === 'won' ? null : undefined;
  const moved = await updateDeal(tx, deal, { stage, droppedAt, isDormant: false, ...worthOf(deciding) }, now);
  if (!isOpenStage(stage) || !isOpenStage(deal.stage)) await alignRequests(tx, ctx, moved, 'event', now);
  if (deciding.length === 0) await updateDeal(tx, moved, { isDormant: await isSetAside(tx, moved) }, now);
}

export async function followSending(tx: Tx, ctx: Context, offer: OfferRow, now: Date): Promise<void> {
  const lead = leadOf(offer);
  if (!lead) return;
  const linked = await dealOf(tx, offer.seriesId);
  // A first offer is new business if its deal has been won meanwhile, or is about another service.
  const stays =
    linked &&
    (offer.revision > 1 || (linked.stage !== 'won' && linked.personId === lead.personId && fits(linked, lead)));
  const known = stays ? linked : await openDealFor(tx, offer, lead);
  const deal = known ? await joinDeal(tx, known, lead, now) : await openDeal(tx, ctx, lead, now);
  await linkRecord(tx, deal.id, 'offer', offer.seriesId);
  if (offer.socQuoteId && !lead.contractId) await linkRecord(tx, deal.id, 'quote', offer.socQuoteId);
  // The offer is the step that was due.
  const isStepDone = deal.nextStepDate !== null && deal.nextStepDate <= romeDay(now);
  const changes = { droppedAt: null, ...(isStepDone && { nextStep: null, nextStepDate: null }) };
  await restage(tx, ctx, await updateDeal(tx, deal, changes, now), now);
}

export async function followOffer(tx: Tx, ctx: Context, offer: OfferRow, now: Date): Promise<void> {
  const deal = await dealOf(tx, offer.seriesId);
  if (deal) await restage(tx, ctx, deal, now);
}
