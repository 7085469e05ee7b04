import { history } from '@shared/schema';
import type { Tx } from '../platform/database';

type Entry = typeof history.$inferInsert & { createdAt: Date };

export async function recordHistory(tx: Tx, entry: Entry): Promise<void> {
  await tx.insert(history).values(entry);
}
