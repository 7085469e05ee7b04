// Erased mail is still in the mailbox, and a new request or a new UIDVALIDITY would bring it back.
import { createHmac } from 'node:crypto';
import { erasedMail, messages } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { inBatches } from '../../platform/batches';
import { isAmong } from '../../platform/bulk';
import type { Queryable, Tx } from '../../platform/database';
import { storedSecret } from '../../platform/secrets';

async function hasher(db: Queryable): Promise<(text: string) => string> {
  const key = await storedSecret(db, 'erased-mail');
  return (text) => createHmac('sha256', key).update(text).digest('base64url');
}

export const messageWith = (address: string, dedupeKey: string): string => `${address} ${dedupeKey}`;

/** For each of these addresses or messages that was erased, the moment up to which it was. */
export async function erasedUntil(db: Queryable, texts: string[]): Promise<Map<string, Date>> {
  if (texts.length === 0) return new Map();
  const hash = await hasher(db);
  const byHash = new Map(texts.map((text) => [hash(text), text]));
  const rows = await db.select().from(erasedMail).where(isAmong(erasedMail.hash, byHash.keys()));
  return new Map(rows.map((row) => [String(byHash.get(row.hash)), row.erasedAt]));
}

export async function noteErased(tx: Tx, until: Map<string, Date>): Promise<void> {
  if (until.size === 0) return;
  const hash = await hasher(tx);
  for await (const batch of inBatches([...until])) {
    await tx
      .insert(erasedMail)
      .values(batch.map(([text, erasedAt]) => ({ hash: hash(text), erasedAt })))
      .onConflictDoUpdate({
        target: erasedMail.hash,
        set: { erasedAt: sql`greatest(${erasedMail.erasedAt}, excluded.erased_at)` },
      });
  }
}

/**
 * Deletes messages for good. The address spares the reader their download, and the message itself catches one whose
 * date is missing or wrong.
 */
export async function eraseMessages(tx: Tx, which: SQL): Promise<void> {
  const { address, dedupeKey, sentAt } = messages;
  const gone = await tx.delete(messages).where(which).returning({ address, dedupeKey, sentAt });
  const entries = gone
    .toSorted((a, b) => +a.sentAt - +b.sentAt)
    .flatMap((row) =>
      [row.address, messageWith(row.address, row.dedupeKey)].map((text) => [text, row.sentAt] as const),
    );
  await noteErased(tx, new Map(entries));
}
