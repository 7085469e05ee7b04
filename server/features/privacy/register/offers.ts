import { offerFileName } from '@shared/rules/offers';
import { offerFiles, offers } from '@shared/schema';
import { and, eq, ne, not } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { HeldRow, Personal, Scope } from './entry';

async function readOffers({ tx, subject }: Scope): Promise<HeldRow[]> {
  const rows = await tx.select().from(offers).where(isAmong(offers.id, subject.offers)).orderBy(offers.createdAt);
  return rows.map((row) => {
    const { id, number, revision, status, title, createdAt } = row;
    if (subject.offersToOthers.includes(id)) return { id, number, revision, status, title, createdAt };
    const { token, issuer, searchText, version, needsReview, needsResend, ...offer } = row;
    return offer;
  });
}

async function readFiles({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, number, revision, language, sentAt } = offers;
  const rows = await tx
    .select({ id, number, revision, language, sentAt })
    .from(offers)
    .innerJoin(offerFiles, eq(offerFiles.offerId, id))
    .where(and(isAmong(id, subject.offers), not(isAmong(id, subject.offersToOthers))))
    .orderBy(sentAt, id);
  return rows.map((offer) => ({ offerId: offer.id, fileName: offerFileName(offer), sentAt: offer.sentAt }));
}

/** A won offer is evidence of a contract, so it stays, without its private link and without a person's page. */
async function eraseOffers({ tx, subject }: Scope): Promise<void> {
  const isTheirs = isAmong(offers.id, subject.offers);
  await tx.delete(offers).where(and(isTheirs, ne(offers.status, 'won')));
  await tx.update(offers).set({ token: null, correctedEmail: null }).where(isTheirs);
  await tx.update(offers).set({ personId: null }).where(isAmong(offers.personId, subject.people));
}

export const OFFER_ENTRIES: Record<string, Personal> = {
  offers: { copy: { section: 'offers', read: readOffers }, erase: eraseOffers, expiry: ['leads', 'offers'] },
  offer_files: {
    copy: { section: 'offerFiles', read: readFiles },
    erase: 'Goes, or stays, with its offer.',
    expiry: ['leads', 'offers'],
  },
};
