import { offers, outbox } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { isUnsent } from '../../platform/mail/outbox';
import { randomToken } from '../../platform/secrets';
import { updateOffer } from './store';

/** Puts the new link in an offer's unsent mail. Answers whether the offer itself is among that mail. */
async function relinkMail(tx: Tx, offerId: string, oldToken: string, token: string): Promise<boolean> {
  const unsent = await tx
    .update(outbox)
    .set({
      html: sql`replace(${outbox.html}, ${oldToken}, ${token})`,
      text: sql`replace(${outbox.text}, ${oldToken}, ${token})`,
    })
    .where(and(eq(outbox.aboutId, offerId), isUnsent))
    .returning({ kind: outbox.kind });
  return unsent.some(({ kind }) => kind === 'offer');
}

/**
 * After a locked person's address is corrected. Whoever reads the wrong mailbox holds the links that show and accept
 * their offers, so each sent revision gets a new one. An offer that is addressed to somebody else is left alone.
 */
export async function readdressOffers(
  tx: Tx,
  { clock }: Context,
  personId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  const now = clock.now();
  const theirs = and(eq(offers.personId, personId), eq(sql`coalesce(${offers.correctedEmail}, ${offers.email})`, from));
  for (const { id, status, version, token: oldToken } of await tx.select().from(offers).where(theirs)) {
    if (status === 'draft') {
      await updateOffer(tx, id, { email: to, version: version + 1 }, now);
      continue;
    }
    const token = randomToken();
    const isStillToGo = oldToken !== null && (await relinkMail(tx, id, oldToken, token));
    await updateOffer(tx, id, { correctedEmail: to, token, needsResend: status !== 'superseded' && !isStillToGo }, now);
  }
}
