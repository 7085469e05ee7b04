import type { Created, DealChangeForm, DealRow, NewDealForm } from '@shared/schema';
import { currentAssignee } from '../../intake/assignees';
import { createIdempotently } from '../../intake/idempotency';
import { lockPerson, personFor, touchPerson } from '../../intake/people';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { listMembers } from '../../platform/members';
import { checkNotStale } from '../../platform/stale-edit';
import { worthOf } from './from-offers';
import { announceHandover } from './handover';
import { decidingOffers, offersOf } from './records';
import { spreadMove } from './request-statuses';
import { isOpen, lockDeal, openDeal, openDealsOf, updateDeal } from './store';

async function checkAssignee(tx: Tx, ctx: Context, id: string | null | undefined): Promise<void> {
  if (!id || currentAssignee(await listMembers(tx, ctx.config, 'sales'), id)) return;
  throw fieldError('invalid', 'assigneeId', {
    it: 'scegli una persona del team che abbia accesso alle vendite',
    en: 'choose a team member who has access to sales',
  });
}

const alreadyOpen = (): AppError =>
  fieldError('conflict', 'service', {
    it: 'questa persona ha già una trattativa aperta per questo servizio',
    en: 'this person already has an open deal for this service',
  });

export function startDeal(ctx: Context, caller: Caller, form: NewDealForm): Promise<Created> {
  const { personId: knownId, firstName, lastName, email, company = null, ...plan } = form;
  return createIdempotently(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    await checkAssignee(tx, ctx, plan.assigneeId);
    const personId =
      !knownId && firstName && lastName && email
        ? await personFor(tx, { firstName, lastName, email }, now)
        : (await lockPerson(tx, String(knownId))).id;
    await touchPerson(tx, personId, now);
    const open = await openDealsOf(tx, personId);
    const same = open.find(({ service, contractId }) => service === plan.service && !contractId);
    if (same && !same.isDormant) throw alreadyOpen();
    const started = { ...plan, isByHand: true, isDormant: false };
    const worth = same && worthOf(decidingOffers(await offersOf(tx, same.id)));
    const deal = same
      ? await updateDeal(tx, same, { ...started, company: company ?? undefined, ...worth }, now)
      : await openDeal(tx, ctx, { ...started, personId, company, isDemo: false }, now);
    if (plan.assigneeId) await announceHandover(tx, ctx, deal, same?.assigneeId ?? null);
    return { id: deal.id };
  });
}

async function checkChange(tx: Tx, deal: DealRow, change: DealChangeForm): Promise<void> {
  const { stage = deal.stage, valueCents = deal.valueCents, isDropped = deal.droppedAt !== null } = change;
  if (stage !== 'lost' && (change.lostReason || change.lostNote)) {
    throw fieldError('invalid', 'lostReason', {
      it: 'si indica solo per una trattativa persa',
      en: 'is given only for a lost deal',
    });
  }
  const isEdited = Object.entries(change).some(([field, value]) => field in deal && value !== undefined);
  if (isDropped && (stage !== deal.stage || (deal.droppedAt && isEdited))) {
    throw new AppError('conflict', {
      it: 'La trattativa è stata scartata: ripristinala prima di modificarla.',
      en: 'This deal was dropped: restore it before changing it.',
    });
  }
  const [deciding] = decidingOffers(await offersOf(tx, deal.id));
  if (deciding && valueCents !== deal.valueCents) {
    throw fieldError('conflict', 'valueCents', {
      it: 'segue l’offerta: per cambiarlo, invia una revisione',
      en: 'follows the offer: send a revision to change it',
    });
  }
  if (isDropped && deciding?.status === 'won') {
    throw new AppError('conflict', {
      it: 'La trattativa ha un’offerta vinta: riaprila prima di scartarla.',
      en: 'This deal has a won offer: reopen it before dropping it.',
    });
  }
}

/** Restoring, reopening or another service must not give a person two open deals about the same thing. */
async function checkNoTwin(tx: Tx, deal: DealRow, before: DealRow): Promise<void> {
  if (!deal.personId || !isOpen(deal) || (isOpen(before) && before.service === deal.service)) return;
  const isTwin = ({ id, service, contractId, isDormant }: DealRow): boolean =>
    id !== deal.id && service === deal.service && contractId === deal.contractId && !isDormant;
  if ((await openDealsOf(tx, deal.personId)).some(isTwin)) throw alreadyOpen();
}

export function changeDeal(ctx: Context, id: string, form: DealChangeForm): Promise<void> {
  const { expected, isDropped, ...fields } = form;
  return transaction(ctx.db, async (tx) => {
    const before = await lockDeal(tx, id);
    const assigneeId = currentAssignee(await listMembers(tx, ctx.config, 'sales'), before.assigneeId)?.id ?? null;
    checkNotStale({ ...before, assigneeId, isDropped: before.droppedAt !== null }, expected, form);
    await checkAssignee(tx, ctx, fields.assigneeId);
    await checkChange(tx, before, form);

    const now = ctx.clock.now();
    const droppedAt = isDropped ? (before.droppedAt ?? now) : null;
    const changes = { ...fields, isDormant: false, ...(isDropped !== undefined && { droppedAt }) };
    const deal = await updateDeal(tx, before, changes, now);
    await checkNoTwin(tx, deal, before);
    if (fields.assigneeId !== undefined) await announceHandover(tx, ctx, deal, assigneeId);
    if (deal !== before && deal.personId) await touchPerson(tx, deal.personId, now);
    if (!deal.droppedAt !== !before.droppedAt) await emit(tx, ctx, 'deal.dropped', { deal, at: now });
    if (deal.stage === before.stage) return;

    await spreadMove(tx, ctx, deal, before, now);
    await updateDeal(tx, deal, worthOf(decidingOffers(await offersOf(tx, id))), now);
  });
}
