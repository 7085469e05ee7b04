import { createHmac } from 'node:crypto';
import { romeDay } from '@shared/rules/rome-time';
import { visitSalts } from '@shared/schema';
import { eq, lt } from 'drizzle-orm';
import { only, type Queryable } from '../../../platform/database';
import { randomToken } from '../../../platform/secrets';

export async function destroyOldSalts(db: Queryable, now: Date): Promise<void> {
  await db.delete(visitSalts).where(lt(visitSalts.day, romeDay(now)));
}

/** Hashes network addresses with today's salt, which is random and the same in every process. */
export async function addressHasher(db: Queryable, now: Date): Promise<(address: string) => string> {
  const day = romeDay(now);
  const created = await db.insert(visitSalts).values({ day, salt: randomToken() }).onConflictDoNothing().returning();
  if (created.length > 0) await destroyOldSalts(db, now);
  const { salt } = only(await db.select().from(visitSalts).where(eq(visitSalts.day, day)));
  return (address) => createHmac('sha256', salt).update(address).digest('base64url').slice(0, 22);
}
