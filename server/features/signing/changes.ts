import { createHash } from 'node:crypto';
import { MAX_SIGNED_COPIES } from '@shared/rules/signing';
import { type OfferRow, offerFiles, offers, signedCopies, signings } from '@shared/schema';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { findOffer, lockOffer } from '../../intake/offers';
import { memberOf } from '../../platform/actor';
import type { Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { nameAs, signedFormat } from './format';
import { mailCopyReceived } from './mail';
import { detached, notWon, tooMany, unsigned, wrongFormat } from './refusals';

declare module '../../platform/events' {
  interface Events {
    /** It had no signature, and now has a copy or was marked as signed elsewhere. */
    'offer.signed': { offer: OfferRow };
    'signed_copy.handled': { offer: OfferRow; action: 'added' | 'removed' | 'restored' | 'downloaded' };
  }
}

type Locked = { offer: OfferRow; copyCount: number; isSigned: boolean };

/** Takes the locks that an offer's own writers take, so that its outcome can't change meanwhile. */
async function lockSigning(tx: Tx, which: SQL): Promise<Locked> {
  const { offer } = await lockOffer(tx, which);
  const copyCount = await tx.$count(
    signedCopies,
    and(eq(signedCopies.offerId, offer.id), isNull(signedCopies.removedAt)),
  );
  const [signing] = await tx.select().from(signings).where(eq(signings.offerId, offer.id));
  return { offer, copyCount, isSigned: copyCount > 0 || signing?.isSignedElsewhere === true };
}

export async function awaitSignature(tx: Tx, offerId: string): Promise<void> {
  await tx.insert(signings).values({ offerId }).onConflictDoNothing();
}

/** A new copy never replaces an earlier one, and the same file twice counts once. */
export async function addCopy(ctx: Context, which: SQL, { name, content }: Upload): Promise<void> {
  // Before the file is looked at, so that a wrong link costs nothing.
  await findOffer(ctx.db, which);
  const format = signedFormat(content);
  if (format === null) throw wrongFormat();
  if (format === 'detached') throw detached();
  const sha256 = createHash('sha256').update(content).digest('hex');
  const memberId = memberOf(ctx.actor)?.id ?? null;

  await transaction(ctx.db, async (tx) => {
    const { offer, copyCount, isSigned } = await lockSigning(tx, which);
    if (offer.status !== 'won') throw notWon();
    const isSameFile = and(eq(signedCopies.offerId, offer.id), eq(signedCopies.sha256, sha256));
    if (await tx.$count(signedCopies, and(isSameFile, isNull(signedCopies.removedAt)))) return;
    const isAsSent = sql`encode(sha256(${offerFiles.content}), 'hex') = ${sha256}`;
    if (await tx.$count(offerFiles, and(eq(offerFiles.offerId, offer.id), isAsSent))) throw unsigned();
    if (copyCount >= MAX_SIGNED_COPIES) throw tooMany(memberId === null);

    const at = ctx.clock.now();
    const file = { fileName: nameAs(name, format), format, content, size: content.length, sha256 };
    await tx.delete(signedCopies).where(isSameFile);
    await tx.insert(signedCopies).values({ ...file, offerId: offer.id, memberId, createdAt: at });
    await awaitSignature(tx, offer.id);
    if (memberId) await emit(tx, ctx, 'signed_copy.handled', { offer, action: 'added', at });
    else await mailCopyReceived(tx, ctx, offer);
    if (!isSigned) await emit(tx, ctx, 'offer.signed', { offer, at });
  });
}

/** Removes a copy or brings it back, and answers its offer's id. */
export function setRemoved(ctx: Context, id: string, isRemoved: boolean): Promise<string> {
  return transaction(ctx.db, async (tx) => {
    const isCopy = eq(signedCopies.id, id);
    const { offerId, removedAt } = signedCopies;
    const read = async (): Promise<{ offerId: string; removedAt: Date | null }> =>
      found(await tx.select({ offerId, removedAt }).from(signedCopies).where(isCopy));
    const { offer, copyCount, isSigned } = await lockSigning(tx, eq(offers.id, (await read()).offerId));
    if (isRemoved === ((await read()).removedAt !== null)) return offer.id;
    if (!isRemoved && copyCount >= MAX_SIGNED_COPIES) throw tooMany(false);

    const at = ctx.clock.now();
    await tx
      .update(signedCopies)
      .set({ removedAt: isRemoved ? at : null })
      .where(isCopy);
    await emit(tx, ctx, 'signed_copy.handled', { offer, action: isRemoved ? 'removed' : 'restored', at });
    if (!isSigned && offer.status === 'won') await emit(tx, ctx, 'offer.signed', { offer, at });
    return offer.id;
  });
}

export function setSignedElsewhere(ctx: Context, which: SQL, isSignedElsewhere: boolean): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const { offer, isSigned } = await lockSigning(tx, which);
    if (isSignedElsewhere && offer.status !== 'won') throw notWon();
    await awaitSignature(tx, offer.id);
    await tx.update(signings).set({ isSignedElsewhere }).where(eq(signings.offerId, offer.id));
    if (isSignedElsewhere && !isSigned) await emit(tx, ctx, 'offer.signed', { offer, at: ctx.clock.now() });
  });
}
