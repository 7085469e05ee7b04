import { createHash } from 'node:crypto';
import { DAY_MS } from '@shared/rules/days';
import { offerFileName } from '@shared/rules/offers';
import { offers, signedCopies } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Tx } from '../../platform/database';
import { oneLinePdf } from './pdf';

const STILL_UNSIGNED = 2;

/** All but the latest wins came back signed within a day. */
export async function addSignedCopies(tx: Tx, now: Date): Promise<void> {
  const won = await tx.select().from(offers).where(eq(offers.status, 'won')).orderBy(offers.closedAt);
  const content = oneLinePdf('Copia firmata di esempio: questo cliente non esiste.');
  const sha256 = createHash('sha256').update(content).digest('hex');
  for (const offer of won.slice(0, -STILL_UNSIGNED)) {
    await tx.insert(signedCopies).values({
      offerId: offer.id,
      fileName: offerFileName(offer).replace('.pdf', '-firmata.pdf'),
      format: 'pdf',
      content,
      size: content.length,
      sha256,
      createdAt: new Date(Math.min((offer.closedAt ?? now).getTime() + DAY_MS, now.getTime())),
    });
  }
}
