import { type Article, articles } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { readArticle } from './overview';

export type StoredArticle = typeof articles.$inferSelect;

/** Runs `change` with the article locked, which puts all changes to it in a row, and answers it as it then stands. */
export function editArticle(
  { db, clock }: Context,
  id: string,
  change: (tx: Tx, article: StoredArticle, now: Date) => Promise<unknown>,
): Promise<Article> {
  return transaction(db, async (tx) => {
    const now = clock.now();
    const article = found(await tx.update(articles).set({ updatedAt: now }).where(eq(articles.id, id)).returning());
    await change(tx, article, now);
    return readArticle(tx, now, id);
  });
}
