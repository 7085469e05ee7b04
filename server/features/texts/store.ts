import { type Changes, NO_CHANGES, type TextPage } from '@shared/rules/texts';
import { pageTexts } from '@shared/schema';
import { TEXT_PAGES } from '@shared/texts';
import { eq } from 'drizzle-orm';
import { advisoryLock, type Queryable, type Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';

export type Stored = { page: string; draft: Changes; published: Changes; revision: number; publishedAt: Date | null };

export const PAGES = new Map<string, TextPage>(Object.entries(TEXT_PAGES));

export function definitionOf(page: string): TextPage {
  const definition = PAGES.get(page);
  if (!definition) throw new AppError('not_found');
  return definition;
}

export const unedited = (page: string): Stored => ({
  page,
  draft: NO_CHANGES,
  published: NO_CHANGES,
  revision: 0,
  publishedAt: null,
});

export async function readStored(db: Queryable, page: string): Promise<Stored> {
  const [row] = await db.select().from(pageTexts).where(eq(pageTexts.page, page));
  return row ?? unedited(page);
}

/** Holds the page until the transaction ends. It may have no row to lock. */
export async function lockStored(tx: Tx, page: string): Promise<Stored> {
  await advisoryLock(tx, `texts:${page}`);
  return readStored(tx, page);
}

export async function writeStored(tx: Tx, stored: Stored): Promise<Stored> {
  await tx.insert(pageTexts).values(stored).onConflictDoUpdate({ target: pageTexts.page, set: stored });
  return stored;
}
