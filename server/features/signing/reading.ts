import { type CustomerSigning, type Signing, signedCopies, signings } from '@shared/schema';
import { eq, type SQL } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import { byId, findOffer } from '../../intake/offers';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { listColleagues } from '../../platform/members';

const CONTENT_TYPES = { pdf: 'application/pdf', p7m: 'application/pkcs7-mime' };

export async function readSigning({ db, config }: Context, which: SQL): Promise<Signing> {
  const offer = await findOffer(db, which);
  const { id, fileName, size, memberId, createdAt, removedAt } = signedCopies;
  const rows = await db
    .select({ id, fileName, size, memberId, createdAt, removedAt })
    .from(signedCopies)
    .where(eq(signedCopies.offerId, offer.id))
    .orderBy(createdAt, id);
  const [signing] = await db.select().from(signings).where(eq(signings.offerId, offer.id));
  const colleagues = await listColleagues(db, config);
  const isSignedElsewhere = signing?.isSignedElsewhere ?? false;
  return {
    isSigned: isSignedElsewhere || rows.some((copy) => !copy.removedAt),
    isSignedElsewhere,
    copies: rows.map((copy) => ({
      ...copy,
      isFromCustomer: copy.memberId === null,
      memberName: colleagues.find((one) => one.id === copy.memberId)?.name ?? null,
    })),
  };
}

export async function readCustomerSigning(ctx: Context, which: SQL): Promise<CustomerSigning> {
  const { isSigned, copies } = await readSigning(ctx, which);
  return { isSigned, copies: copies.filter((copy) => copy.isFromCustomer && !copy.removedAt) };
}

export async function downloadCopy(ctx: Context, id: string): Promise<Download> {
  const { offerId, fileName, format, content } = found(
    await ctx.db.select().from(signedCopies).where(eq(signedCopies.id, id)),
  );
  const offer = await findOffer(ctx.db, byId(offerId));
  await transaction(ctx.db, (tx) =>
    emit(tx, ctx, 'signed_copy.handled', { offer, action: 'downloaded', at: ctx.clock.now() }),
  );
  return { name: fileName, contentType: CONTENT_TYPES[format], content };
}
