import { isOpenStage } from '@shared/rules/deals';
import type { DealRow } from '@shared/schema';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { decidingOffers, furthest, isBefore, offersOf, requestsOf, type SalesRequest, stageShownBy } from './records';
import { alignRequests, rememberStatus } from './request-statuses';
import { dealOf, findOpenDeal, isOpen, joinDeal, type Lead, linkRecord, openDeal, updateDeal } from './store';

function serviceOf({ kind, request }: SalesRequest): Lead['service'] {
  if (kind === 'quote') return 'soc';
  return kind === 'contact' ? request.service : request.serviceType;
}

/** Opens a deal for a request, or adds it to the open one. */
export async function addRequest(tx: Tx, ctx: Context, sales: SalesRequest, now: Date): Promise<void> {
  const { kind, request } = sales;
  const { personId, company, isDemo } = request;
  if (!personId || request.isSpam || (kind === 'contact' && request.importedAt)) return;
  const lead = { personId, company, isDemo, service: serviceOf(sales) };
  const open = await findOpenDeal(tx, lead);
  const deal = open ? await joinDeal(tx, open, lead, now) : await openDeal(tx, ctx, lead, now);
  await linkRecord(tx, deal.id, kind, request.id);
  const estimate = kind === 'quote' ? (request.estimateCents ?? 0) : 0;
  const stage = furthest([deal.stage, stageShownBy(request)]);
  await updateDeal(tx, deal, { stage, valueCents: deal.valueCents || estimate }, now);
}

/** Spam drops a deal that has nothing else to it. */
async function followSpam(tx: Tx, ctx: Context, sales: SalesRequest, now: Date): Promise<unknown> {
  const deal = await dealOf(tx, sales.request.id);
  if (!deal) return addRequest(tx, ctx, sales, now);
  if (!sales.request.isSpam) return updateDeal(tx, deal, { droppedAt: null }, now);
  if (!isOpen(deal) || deal.isByHand || (await requestsOf(tx, deal.id)).length > 0) return;
  if (decidingOffers(await offersOf(tx, deal.id)).length === 0) await updateDeal(tx, deal, { droppedAt: now }, now);
}

/** Whether the team closed its requests with no outcome and plans nothing more, which is neither a win nor a loss. */
export async function isSetAside(tx: Tx, deal: DealRow): Promise<boolean> {
  if (!isOpen(deal) || deal.nextStepDate || deal.isByHand) return false;
  const statuses = (await requestsOf(tx, deal.id)).map(({ request }) => request.status);
  const isOver = (status: string): boolean => ['closed', 'completed', 'cancelled', 'no_show'].includes(status);
  if (!statuses.includes('closed') || !statuses.every(isOver)) return false;
  return (await offersOf(tx, deal.id)).every(({ status }) => status !== 'sent');
}

/** Where its requests and offers alone would put an open deal. */
async function evidentStage(tx: Tx, deal: DealRow): Promise<DealRow['stage']> {
  if ((await offersOf(tx, deal.id)).some(({ status }) => status === 'sent')) return 'offered';
  return furthest((await requestsOf(tx, deal.id)).map(({ request }) => stageShownBy(request)));
}

export async function followRequest(
  tx: Tx,
  ctx: Context,
  sales: SalesRequest,
  before: RequestRow,
  now: Date,
): Promise<void> {
  const { request } = sales;
  if (request.isSpam !== before.isSpam) await followSpam(tx, ctx, sales, now);
  if (request.isSpam || request.status === before.status) return;
  const deal = await dealOf(tx, request.id);
  if (!deal) return;
  await rememberStatus(tx, request.id, null);
  if (!isOpen(deal)) return;
  const [was, is] = [stageShownBy(before), stageShownBy(request)];
  const isUndo = request.status !== 'closed' && deal.stage === was && isBefore(is, was);
  const stage = isUndo ? await evidentStage(tx, deal) : furthest([deal.stage, is]);
  await updateDeal(tx, deal, { stage, isDormant: await isSetAside(tx, deal) }, now);
}

/** A quote request's outcome, given or taken back by hand, decides a deal that no offer decides. */
export async function followOutcome(tx: Tx, ctx: Context, quote: RequestRow<'quote'>, now: Date): Promise<void> {
  const deal = await dealOf(tx, quote.id);
  if (!deal || quote.isSpam || decidingOffers(await offersOf(tx, deal.id)).length > 0) return;
  const others = (await requestsOf(tx, deal.id)).filter(
    ({ kind, request }) => kind === 'quote' && request.id !== quote.id,
  );
  // Closing one of two requests for the same thing doesn't lose the other.
  if (quote.outcome === 'lost' && others.some(({ request }) => request.status !== 'closed')) return;
  if (!quote.outcome && isOpenStage(deal.stage)) return;
  const stage = quote.outcome ?? (await evidentStage(tx, deal));
  const droppedAt = stage === 'won' ? null : undefined;
  const moved = await updateDeal(tx, deal, { stage, droppedAt, isDormant: false }, now);
  await alignRequests(tx, ctx, moved, 'event', now);
  await updateDeal(tx, moved, { isDormant: await isSetAside(tx, moved) }, now);
}

/** A written reply takes the deals of the requests that it answers past "new", also while a quote awaits its offer. */
export async function followReply(tx: Tx, requestIds: string[], now: Date): Promise<void> {
  for (const id of requestIds) {
    const deal = await dealOf(tx, id);
    if (deal && isOpen(deal) && deal.stage === 'new') await updateDeal(tx, deal, { stage: 'qualified' }, now);
  }
}
