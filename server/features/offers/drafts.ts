import { addDays, type Day } from '@shared/rules/days';
import { offerTotals } from '@shared/rules/offer-totals';
import { recipientOf } from '@shared/rules/offers';
import { romeDay } from '@shared/rules/rome-time';
import { history, type OfferDraftForm, type OfferRow, offers, people } from '@shared/schema';
import { and, eq, gte, sql } from 'drizzle-orm';
import { byId, lockOffer } from '../../intake/offers';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { emit } from '../../platform/events';
import { readSettings } from '../../platform/settings';
import { checkNotStale } from '../../platform/stale-edit';
import { copyAttachments } from './attachments';
import { refusal } from './refusals';
import { isCurrent, updateOffer } from './store';

export type DraftContent = Omit<typeof offers.$inferInsert, 'validUntil'> & { validUntil?: Day; dealId?: string };

export function amounts({ lines }: Pick<OfferRow, 'lines'>): Pick<OfferRow, 'netCents' | 'laterYearsCents'> {
  const { netCents, laterYearsCents } = offerTotals(lines, 0);
  return { netCents, laterYearsCents };
}

/** It is valid for the days in the settings, or to the given day if that is later. */
export async function insertDraft(
  tx: Tx,
  ctx: Context,
  { dealId, ...content }: DraftContent,
  now: Date,
): Promise<OfferRow> {
  const usual = addDays(romeDay(now), (await readSettings(tx)).offers.validityDays);
  const validUntil = content.validUntil && content.validUntil > usual ? content.validUntil : usual;
  const values = { ...content, ...amounts(content), validUntil, createdAt: now, updatedAt: now };
  const draft = only(await tx.insert(offers).values(values).returning());
  await emit(tx, ctx, 'offer.created', { offer: draft, dealId, at: now });
  return draft;
}

/** The name of an offer's addressee, if it has been corrected on their page since the offer was drafted. */
async function correctedName(tx: Tx, offer: OfferRow): Promise<Pick<OfferRow, 'firstName' | 'lastName'> | undefined> {
  const { personId, createdAt } = offer;
  if (!personId) return undefined;
  const wasRenamed = and(gte(history.createdAt, createdAt), sql`${history.details} ->> 'isRenamed' = 'true'`);
  const [name] = await tx
    .select({ firstName: people.firstName, lastName: people.lastName })
    .from(people)
    .innerJoin(history, eq(history.subjectId, people.id))
    .where(and(eq(people.id, personId), eq(people.email, recipientOf(offer)), wasRenamed))
    .limit(1);
  return name;
}

/** The draft among an offer's locked revisions, made as a copy of the current one if there is none. */
export async function nextRevision(tx: Tx, ctx: Context, revisions: OfferRow[], now: Date): Promise<OfferRow> {
  const draft = revisions.find(({ status }) => status === 'draft');
  if (draft) return draft;
  const current = only(revisions.filter(isCurrent));
  if (current.status === 'won') throw refusal('alreadyWon');
  const { seriesId, number, personId, socQuoteId, contactId, appointmentId, isDemo } = current;
  const { firstName, lastName, company, address, taxId, language } = current;
  const { title, introduction, lines, vatPercent, paymentTerms, validUntil } = current;
  const { service, renewsContractId, serviceTerms, coverMessage } = current;
  const copy = {
    ...{ service, renewsContractId, serviceTerms, coverMessage },
    ...{ seriesId, number, personId, socQuoteId, contactId, appointmentId, isDemo },
    ...{ firstName, lastName, email: recipientOf(current), company, address, taxId, language },
    ...{ title, introduction, lines, vatPercent, paymentTerms, validUntil },
    ...(await correctedName(tx, current)),
  };
  const revision = await insertDraft(tx, ctx, { ...copy, revision: current.revision + 1 }, now);
  await copyAttachments(tx, current.id, revision.id);
  return revision;
}

export function reviseOffer(ctx: Context, id: string): Promise<OfferRow> {
  return transaction(ctx.db, async (tx) =>
    nextRevision(tx, ctx, (await lockOffer(tx, byId(id))).revisions, ctx.clock.now()),
  );
}

export function checkEditable(offer: OfferRow, version?: number): void {
  if (offer.status !== 'draft') throw refusal('frozen');
  if (version !== undefined) checkNotStale(offer, { version });
}

export function saveDraft({ db, clock }: Context, id: string, { version, ...form }: OfferDraftForm): Promise<OfferRow> {
  return transaction(db, async (tx) => {
    const { offer } = await lockOffer(tx, byId(id));
    checkEditable(offer, version);
    return updateOffer(tx, id, { ...form, ...amounts(form), version: offer.version + 1 }, clock.now());
  });
}

export function deleteDraft(ctx: Context, id: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    checkEditable((await lockOffer(tx, byId(id))).offer);
    await tx.delete(offers).where(byId(id));
    await emit(tx, ctx, 'records.deleted', { ids: [id], at: ctx.clock.now() });
  });
}
