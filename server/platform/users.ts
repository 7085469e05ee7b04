import { users } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { isAmong } from './bulk';
import { only, type Queryable } from './database';

/** Someone who has proved their address, with what their OIDC provider says of them. */
export type Profile = { email: string; firstName?: string; lastName?: string; profileImageUrl?: string };

/** Records a sign-in. What the profile leaves out keeps its stored value. */
export async function rememberUser(db: Queryable, profile: Profile, now: Date): Promise<Express.User> {
  const { id, email, firstName, lastName, profileImageUrl } = only(
    await db
      .insert(users)
      .values({ ...profile, createdAt: now, updatedAt: now })
      .onConflictDoUpdate({ target: users.email, set: { ...profile, updatedAt: now } })
      .returning(),
  );
  return { id, email, firstName, lastName, profileImageUrl };
}

export async function deleteUsers(db: Queryable, which: SQL): Promise<void> {
  await db.delete(users).where(which);
}

export async function readLastSignIns(db: Queryable, emails: string[]): Promise<Map<string, Date>> {
  const known = await db.select().from(users).where(isAmong(users.email, emails));
  return new Map(known.map(({ email, updatedAt }) => [email, updatedAt]));
}
