import { people, type Sender } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { only, type Tx } from '../platform/database';
import { found } from '../platform/errors';

/**
 * The id of the person with this address, created if need be. A later submission never overwrites their name.
 * Their row stays locked until the transaction ends, so one person's submissions take turns.
 */
export async function personFor(
  tx: Tx,
  { email, firstName, lastName }: Pick<Sender, 'email' | 'firstName' | 'lastName'>,
  now: Date,
): Promise<string> {
  const rows = await tx
    .insert(people)
    .values({ email, firstName, lastName, lastActivityAt: now, createdAt: now, updatedAt: now })
    .onConflictDoUpdate({ target: people.email, set: { lastActivityAt: now } })
    .returning({ id: people.id });
  return only(rows).id;
}

export async function lockPerson(tx: Tx, id: string): Promise<typeof people.$inferSelect> {
  return found(await tx.select().from(people).where(eq(people.id, id)).for('no key update'));
}
