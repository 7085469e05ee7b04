import { isDeepStrictEqual } from 'node:util';
import { type DealLinkKind, isOpenStage } from '@shared/rules/deals';
import type { Service } from '@shared/rules/services';
import { type DealRow, dealLinks, deals } from '@shared/schema';
import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { assigneeOfPerson } from '../../intake/assignees';
import { lockPeople } from '../../intake/people';
import type { Context } from '../../platform/context';
import { only, type Tx } from '../../platform/database';
import { found } from '../../platform/errors';

export const isOpen = (deal: DealRow): boolean => isOpenStage(deal.stage) && !deal.droppedAt;

export async function lockDeal(tx: Tx, id: string): Promise<DealRow> {
  await lockPeople(tx, sql`select person_id from deals where id = ${id}`);
  return found(await tx.select().from(deals).where(eq(deals.id, id)).for('no key update'));
}

/** The deal of a request, or of an offer's series. Whoever changes those has locked their person already. */
export async function dealOf(tx: Tx, recordId: string): Promise<DealRow | undefined> {
  const [row] = await tx
    .select()
    .from(deals)
    .innerJoin(dealLinks, eq(dealLinks.dealId, deals.id))
    .where(eq(dealLinks.recordId, recordId));
  return row?.deals;
}

export async function linkRecord(tx: Tx, dealId: string, kind: DealLinkKind, recordId: string): Promise<void> {
  await tx
    .insert(dealLinks)
    .values({ dealId, kind, recordId })
    .onConflictDoUpdate({ target: dealLinks.recordId, set: { dealId } });
}

/** Writes what really changes, with the times that follow from a new stage. */
export async function updateDeal(tx: Tx, deal: DealRow, changes: Partial<DealRow>, now: Date): Promise<DealRow> {
  const { stage = deal.stage } = changes;
  const moved = stage !== deal.stage && { stageAt: now, closedAt: isOpenStage(stage) ? null : now };
  const notLost = stage !== 'lost' && { lostReason: null, lostNote: null };
  const changed = Object.entries({ ...moved, ...changes, ...notLost }).filter(
    ([field, value]) => value !== undefined && !isDeepStrictEqual(value, Reflect.get(deal, field)),
  );
  if (changed.length === 0) return deal;
  const values = { ...Object.fromEntries(changed), updatedAt: now };
  return only(await tx.update(deals).set(values).where(eq(deals.id, deal.id)).returning());
}

/** Newest first. */
export function openDealsOf(tx: Tx, personId: string): Promise<DealRow[]> {
  return tx
    .select()
    .from(deals)
    .where(and(eq(deals.personId, personId), isNull(deals.closedAt), isNull(deals.droppedAt)))
    .orderBy(desc(deals.createdAt), deals.id);
}

export type Lead = Pick<DealRow, 'service' | 'company' | 'isDemo'> & { personId: string; contractId?: string | null };

/** The open deal that a lead belongs in. A general enquiry fits any, and a renewal only that of its contract. */
export async function findOpenDeal(tx: Tx, { personId, service, contractId }: Lead): Promise<DealRow | undefined> {
  const open = (await openDealsOf(tx, personId)).filter((deal) => deal.contractId === (contractId ?? null));
  const about = (wanted: Service): DealRow | undefined => open.find((deal) => deal.service === wanted);
  return contractId || service === 'generale' ? open[0] : (about(service) ?? about('generale'));
}

export async function openDeal(
  tx: Tx,
  ctx: Context,
  lead: Lead & Partial<Omit<DealRow, 'personId'>>,
  now: Date,
): Promise<DealRow> {
  const assigneeId =
    lead.assigneeId === undefined ? (await assigneeOfPerson(tx, ctx, lead.personId))?.id : lead.assigneeId;
  const values = { ...lead, assigneeId, stageAt: now, createdAt: now, updatedAt: now };
  return only(await tx.insert(deals).values(values).returning());
}

/** Wakes a deal, and gives it what it didn't know yet. */
export function joinDeal(tx: Tx, deal: DealRow, lead: Lead, now: Date): Promise<DealRow> {
  const service = deal.service === 'generale' ? lead.service : deal.service;
  return updateDeal(tx, deal, { service, company: deal.company ?? lead.company, isDormant: false }, now);
}

declare module '../../platform/events' {
  interface Events {
    /** A member moved it to another stage. Its offers follow. */
    'deal.moved': { deal: DealRow; before: DealRow };
    /** A member dropped it, or took that back. */
    'deal.dropped': { deal: DealRow };
  }
}
