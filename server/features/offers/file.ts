import { offerFileName } from '@shared/rules/offers';
import { type OfferRow, offerFiles } from '@shared/schema';
import { eq, type SQL } from 'drizzle-orm';
import { findOffer } from '../../intake/offers';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { readLogoPng } from '../../platform/logo';
import { readSettings } from '../../platform/settings';
import { issuerOf } from './issuer';

export type OfferFile = { name: string; contentType: 'application/pdf'; content: Buffer };

async function draw(db: Queryable, { config, clock }: Context, offer: OfferRow): Promise<Buffer> {
  // Loaded on first use: pdfkit would otherwise slow every start.
  const { drawOffer } = await import('./pdf/document');
  const settings = await readSettings(db);
  const png = await readLogoPng(db);
  return drawOffer({
    offer,
    issuer: issuerOf(offer, settings, config.publicUrl),
    logo: png && { png, withName: settings.logo.withName },
    date: offer.sentAt ?? clock.now(),
  });
}

/** The PDF that was sent, or else one drawn now. */
export async function offerFile(db: Queryable, ctx: Context, offer: OfferRow): Promise<OfferFile> {
  const [sent] = await db.select().from(offerFiles).where(eq(offerFiles.offerId, offer.id));
  return {
    name: offerFileName(offer),
    contentType: 'application/pdf',
    content: sent?.content ?? (await draw(db, ctx, offer)),
  };
}

export async function readOfferFile(ctx: Context, which: SQL): Promise<OfferFile> {
  return offerFile(ctx.db, ctx, await findOffer(ctx.db, which));
}
