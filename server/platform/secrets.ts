import { createHash, randomBytes } from 'node:crypto';
import { secrets } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { only, type Queryable } from './database';

/** 256 random bits, safe in a URL. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('base64url');
}

/** A key that is generated the first time any process asks for it, and is the same ever after. */
export async function storedSecret(db: Queryable, name: string): Promise<string> {
  await db.insert(secrets).values({ name, value: randomToken() }).onConflictDoNothing();
  return only(await db.select().from(secrets).where(eq(secrets.name, name))).value;
}
