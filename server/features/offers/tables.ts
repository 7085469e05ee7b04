import type { Day } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { formatPercent } from '@shared/rules/offer-words';
import type { OfferLine } from '@shared/rules/offers';
import { offerFileName } from '@shared/rules/offers';
import type { Attribution } from '@shared/schema';
import { offerAttachments, offerCounters, offerFiles, offerPresets, offers, people } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { and, eq, isNull, ne, not, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Db } from '../../platform/database';
import { only } from '../../platform/database';
import type { HeldRow, Scope, TableDeclaration } from '../../platform/declarations/tables';
import { idsIn } from '../../platform/declarations/tables';
import { emit } from '../../platform/events';

async function readOffers({ tx, subject }: Scope): Promise<HeldRow[]> {
  const rows = await tx
    .select()
    .from(offers)
    .where(isAmong(offers.id, idsIn(subject, offers)))
    .orderBy(offers.createdAt);
  return rows.map((row) => {
    const { id, number, revision, status, title, createdAt } = row;
    if (subject.withheld.includes(id)) return { id, number, revision, status, title, createdAt };
    const { token, issuer, searchText, version, needsReview, needsResend, renewsContractId, ...offer } = row;
    return offer;
  });
}

async function readFiles({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, number, revision, language, sentAt } = offers;
  const rows = await tx
    .select({ id, number, revision, language, sentAt })
    .from(offers)
    .innerJoin(offerFiles, eq(offerFiles.offerId, id))
    .where(and(isAmong(id, idsIn(subject, offers)), not(isAmong(id, subject.withheld))))
    .orderBy(sentAt, id);
  return rows.map((offer) => ({ offerId: offer.id, fileName: offerFileName(offer), sentAt: offer.sentAt }));
}

async function readFile(db: Db, { offerId }: HeldRow): Promise<Buffer> {
  return only(
    await db
      .select()
      .from(offerFiles)
      .where(eq(offerFiles.offerId, String(offerId))),
  ).content;
}

function readAttachments({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, offerId, fileName, createdAt } = offerAttachments;
  return tx
    .select({ id, offerId, fileName, createdAt })
    .from(offerAttachments)
    .where(and(isAmong(offerId, idsIn(subject, offers)), not(isAmong(offerId, subject.withheld))))
    .orderBy(createdAt, id);
}

async function readAttachment(db: Db, { id }: HeldRow): Promise<Buffer> {
  return only(
    await db
      .select()
      .from(offerAttachments)
      .where(eq(offerAttachments.id, String(id))),
  ).content;
}

function lineInWords(
  { description, details, quantity, unitCents, discountPercent }: OfferLine,
  language: Language,
): string {
  const discount = discountPercent ? ` − ${formatPercent(discountPercent, language)}` : '';
  const price = `${formatNumber(quantity, language, 2)} × ${formatEuros(unitCents, language)}${discount}`;
  return `${description}: ${price}${details ? `\n${details}` : ''}`;
}

/** A won offer is evidence of a contract, so it stays with its history, but without its private link or its person. */
async function eraseOffers({ tx, ctx, subject }: Scope): Promise<void> {
  const isTheirs = isAmong(offers.id, idsIn(subject, offers));
  const gone = await tx
    .delete(offers)
    .where(and(isTheirs, ne(offers.status, 'won')))
    .returning({ id: offers.id });
  await emit(tx, ctx, 'records.deleted', { ids: idsOf(gone), at: ctx.clock.now() });
  await tx.update(offers).set({ token: null, correctedEmail: null }).where(isTheirs);
  await tx
    .update(offers)
    .set({ personId: null })
    .where(isAmong(offers.personId, idsIn(subject, people)));
}

/** Still open, or worked on since then. */
export const isLiveOffer = (since: Date, today: Day): SQL =>
  sql`(offers.status = 'sent' and offers.valid_until >= ${today} or offers.updated_at >= ${since})`;

const WITH_OFFER = 'Goes, or stays, with its offer.';

export const offerTables: TableDeclaration[] = [
  {
    table: offers,
    isRecord: true,
    find: ({ emails, people }) => sql`email = any(${emails}) or person_id = any(${people})`,
    // On this person's page, but addressed to somebody else.
    withhold: ({ emails, records }) => sql`
      select offers.id from offers join people on people.id = offers.person_id
      where offers.id = any(${records}) and coalesce(offers.corrected_email, offers.email) <> all(${emails})
        and fold_text(offers.first_name || offers.last_name) <> fold_text(people.first_name || people.last_name)`,
    merge: (tx, from, to) => tx.update(offers).set({ personId: to }).where(eq(offers.personId, from)),
    copy: {
      section: 'offers',
      href: '/admin/offers/',
      read: readOffers,
      formats: {
        lines: (lines: OfferLine[], language) => lines.map((line) => lineInWords(line, language)).join('\n'),
        origin: (attribution: Attribution) => Object.values(attribution).filter(Boolean).join(', '),
        netCents: formatEuros,
        laterYearsCents: formatEuros,
        vatPercent: formatPercent,
      },
    },
    erase: eraseOffers,
    // The others expire with their person.
    expire: (_ctx, { remove, periods, monthsAgo, today }) =>
      remove(
        offers,
        and(isNull(offers.personId), ne(offers.status, 'won'), not(isLiveOffer(monthsAgo(periods.leadMonths), today))),
      ),
  },
  {
    table: offerFiles,
    merge: WITH_OFFER,
    copy: { section: 'offerFiles', read: readFiles, file: { folder: { it: 'offerte', en: 'offers' }, read: readFile } },
    erase: WITH_OFFER,
    expire: WITH_OFFER,
  },
  {
    table: offerAttachments,
    merge: WITH_OFFER,
    copy: {
      section: 'offerAttachments',
      read: readAttachments,
      file: { folder: { it: 'allegati', en: 'attachments' }, read: readAttachment },
    },
    erase: WITH_OFFER,
    expire: WITH_OFFER,
  },
  { table: offerPresets, notPersonal: 'The price list and the templates.' },
  { table: offerCounters, notPersonal: 'The last number of each year.' },
];
