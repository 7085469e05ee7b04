import { offers } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { Name, Person } from '../../intake/events';
import { hasNameOf } from '../../intake/senders';
import type { Tx } from '../../platform/database';
import { replaceInUnsentMail } from '../../platform/mail/changes';
import { randomToken } from '../../platform/secrets';
import { updateOffer } from './store';

/**
 * After a locked person's address is corrected. Whoever reads the wrong mailbox holds the links that show and accept
 * their offers, so each sent revision gets a new one. An offer that is addressed to somebody else is left alone.
 */
export async function readdressOffers(
  tx: Tx,
  { id: personId, email: from }: Person,
  to: string,
  now: Date,
): Promise<void> {
  const theirs = and(eq(offers.personId, personId), eq(sql`coalesce(${offers.correctedEmail}, ${offers.email})`, from));
  for (const { id, status, version, token: oldToken } of await tx.select().from(offers).where(theirs)) {
    if (status === 'draft') {
      await updateOffer(tx, id, { email: to, version: version + 1 }, now);
      continue;
    }
    const token = randomToken();
    const isStillToGo = oldToken !== null && (await replaceInUnsentMail(tx, id, oldToken, token)).includes('offer');
    await updateOffer(tx, id, { correctedEmail: to, token, needsResend: status !== 'superseded' && !isStillToGo }, now);
  }
}

/** A sent offer is a document, and keeps the name that it was sent with. */
export async function renameDrafts(tx: Tx, person: Person, name: Name, updatedAt: Date): Promise<void> {
  await tx
    .update(offers)
    .set({ ...name, version: sql`${offers.version} + 1`, updatedAt })
    .where(and(eq(offers.personId, person.id), eq(offers.status, 'draft'), hasNameOf(person)));
}
