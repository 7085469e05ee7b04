// Mail that was passed over as a stranger's may turn out to be someone's, when they gain an address or leave the spam.
import { jobApplications, mailboxes, people } from '@shared/schema';
import { eq, inArray, sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import type { Queryable, Tx } from '../../../platform/database';
import { accountsOf } from './account';

/** `ids` are of people or applications. */
export async function askToLookBack(tx: Tx, { config }: Context, ids: string[]): Promise<void> {
  const keys = accountsOf(config).map(({ key }) => key);
  if (keys.length === 0) return;
  await tx
    .update(mailboxes)
    .set({ lookBackFor: sql`${mailboxes.lookBackFor} || ${sql.param(ids)}::uuid[]` })
    .where(inArray(mailboxes.key, keys));
}

/** Takes these off the front of the list. Whoever was added meanwhile stays, even if for a second time. */
export async function finishLookingBack(db: Queryable, key: string, ids: string[]): Promise<void> {
  await db
    .update(mailboxes)
    .set({ lookBackFor: sql`${mailboxes.lookBackFor}[${ids.length + 1}:]` })
    .where(eq(mailboxes.key, key));
}

export async function addressesOf(db: Queryable, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const { email, otherEmails } = people;
  const leads = await db.select({ email, otherEmails }).from(people).where(isAmong(people.id, ids));
  const candidates = await db
    .select({ email: jobApplications.email })
    .from(jobApplications)
    .where(isAmong(jobApplications.id, ids));
  return [...leads, ...candidates].flatMap((row) => Object.values(row).flat()).map((address) => address.toLowerCase());
}
