import { slugOf } from '@shared/rules/articles';
import { articleAddresses, articleDrafts, articlePublications } from '@shared/schema';
import { and, eq, like, ne } from 'drizzle-orm';
import { advisoryLock, type Tx } from '../../platform/database';
import { fieldError } from '../../platform/errors';
import type { VersionKey } from './keys';

type SlugTable = typeof articleDrafts | typeof articlePublications | typeof articleAddresses;

/** The slugs that other articles have in these tables. The lock keeps the answer true until the transaction ends. */
async function takenSlugs(tx: Tx, key: VersionKey, pattern: string, tables: SlugTable[]): Promise<Set<string>> {
  await advisoryLock(tx, 'article addresses');
  const taken = new Set<string>();
  for (const table of tables) {
    const isOthers = and(
      eq(table.language, key.language),
      ne(table.articleId, key.articleId),
      like(table.slug, pattern),
    );
    for (const { slug } of await tx.select({ slug: table.slug }).from(table).where(isOthers)) taken.add(slug);
  }
  return taken;
}

/** An address made from the title, numbered if another article has it or redirects from it. */
export async function slugFromTitle(tx: Tx, key: VersionKey, title: string): Promise<string> {
  const base = slugOf(title) || key.articleId.slice(0, 8);
  const taken = await takenSlugs(tx, key, `${base}%`, [articleDrafts, articleAddresses]);
  let slug = base;
  for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** An address chosen by hand may be one that another article has left. */
export async function checkSlugFree(tx: Tx, key: VersionKey, slug: string): Promise<void> {
  if ((await takenSlugs(tx, key, slug, [articleDrafts, articlePublications])).size === 0) return;
  throw fieldError('conflict', 'slug', {
    it: 'è già di un altro contenuto, scegline uno diverso',
    en: 'another piece already has it; choose a different one',
  });
}

export async function recordAddress(tx: Tx, key: VersionKey, slug: string): Promise<void> {
  await tx
    .insert(articleAddresses)
    .values({ ...key, slug })
    .onConflictDoUpdate({ target: [articleAddresses.language, articleAddresses.slug], set: key });
}
