import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '@shared/rules/offers';
import { type Offer, offerAttachments } from '@shared/schema';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { byId, findOffer, lockOffer } from '../../intake/offers';
import type { Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import type { OfferFile } from './file';
import { refusal } from './refusals';
import { updateOffer } from './store';

const { id, offerId, fileName, content, createdAt } = offerAttachments;

/** Compared as text, since the router checks only a parameter named `id` for being a UUID. */
const hasId = (attachmentId: string): SQL => sql`${id}::text = ${attachmentId}`;

export function listAttachments(db: Queryable, offer: string): Promise<Offer['attachments']> {
  return db
    .select({ id, fileName, size: sql<number>`octet_length(${content})` })
    .from(offerAttachments)
    .where(eq(offerId, offer))
    .orderBy(createdAt, fileName);
}

export async function attachedFiles(db: Queryable, offer: string, which?: SQL): Promise<OfferFile[]> {
  const rows = await db
    .select({ name: fileName, content })
    .from(offerAttachments)
    .where(and(eq(offerId, offer), which))
    .orderBy(createdAt, fileName);
  return rows.map((row) => ({ ...row, contentType: 'application/pdf' }));
}

export async function readAttachment({ db }: Context, offer: SQL, attachmentId: string): Promise<OfferFile> {
  return found(await attachedFiles(db, (await findOffer(db, offer)).id, hasId(attachmentId)));
}

export async function copyAttachments(tx: Tx, from: string, to: string): Promise<void> {
  await tx.execute(sql`insert into offer_attachments (offer_id, file_name, content, created_at)
    select ${to}::uuid, file_name, content, created_at from offer_attachments where offer_id = ${from}`);
}

/** The version rises, so that a page that has not seen the change can't send the draft. */
function changeAttachments(ctx: Context, offer: string, change: (tx: Tx) => Promise<unknown>): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const { status, version } = (await lockOffer(tx, byId(offer))).offer;
    if (status !== 'draft') throw refusal('frozen');
    await change(tx);
    await updateOffer(tx, offer, { version: version + 1 }, ctx.clock.now());
  });
}

/** The same file twice counts once. */
export function addAttachment(ctx: Context, offer: string, file: Upload): Promise<void> {
  return changeAttachments(ctx, offer, async (tx) => {
    if (!file.content.subarray(0, 1024).includes('%PDF-')) {
      throw new AppError('invalid', { it: 'L’allegato deve essere un PDF.', en: 'An attachment must be a PDF.' });
    }
    const others = await attachedFiles(tx, offer);
    if (others.some((other) => other.content.equals(file.content))) return;
    const bytes = others.reduce((sum, other) => sum + other.content.length, file.content.length);
    if (others.length >= MAX_ATTACHMENTS || bytes > MAX_ATTACHMENT_BYTES) throw refusal('tooManyAttachments');
    const name = `${file.name.replace(/\.pdf$/i, '').replace(/[\p{C}/\\]/gu, '') || 'file'}.pdf`;
    await tx
      .insert(offerAttachments)
      .values({ offerId: offer, fileName: name, content: file.content, createdAt: ctx.clock.now() });
  });
}

export function removeAttachment(ctx: Context, offer: string, attachmentId: string): Promise<void> {
  return changeAttachments(ctx, offer, (tx) =>
    tx.delete(offerAttachments).where(and(eq(offerId, offer), hasId(attachmentId))),
  );
}
