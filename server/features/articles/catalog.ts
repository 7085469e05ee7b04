import { articlePath } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import { articleAddresses, articlePublications as publications } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { ListedPage } from '../../http/pages/page-source';
import { type Cached, cached } from '../../platform/cached';
import type { Context } from '../../platform/context';
import { type Db, only } from '../../platform/database';
import { pick } from './keys';
import { isPublic } from './reading';

const MAX_AGE_MS = 2000;

/** Which addresses are public. It holds no titles or bodies, so an article costs it a few hundred bytes. */
type Catalog = {
  /** From every address that a public article has or had, to the one that it has. */
  slugs: Record<Language, Map<string, string>>;
  /** How many pieces each index has. */
  listed: Record<Language, number>;
  pages: ListedPage[];
};

/** Changes whenever the catalog would, and costs one row instead of thousands. */
async function readChecksum(ctx: Context): Promise<string> {
  const { articleId, language, slug, kind, updatedAt } = publications;
  const hash = sql`hashtextextended(concat(${articleId}, ${language}, ${slug}, ${kind}, ${updatedAt}), 0)`;
  // A scheduled piece can take an address that a public one has left, so those count too.
  const checksum = sql<string>`concat(sum(${hash} / (case when ${isPublic(ctx)} then 1 else 2 end)))`;
  return only(await ctx.db.select({ checksum }).from(publications)).checksum;
}

async function readCatalog(ctx: Context): Promise<Catalog> {
  const rows = await ctx.db
    .select({
      ...pick(publications, ['articleId', 'language', 'slug', 'kind', 'updatedAt']),
      address: articleAddresses.slug,
    })
    .from(publications)
    .innerJoin(
      articleAddresses,
      and(eq(articleAddresses.articleId, publications.articleId), eq(articleAddresses.language, publications.language)),
    )
    .where(isPublic(ctx))
    .orderBy(publications.publishedAt, publications.articleId);
  const slugs: Catalog['slugs'] = { it: new Map(), en: new Map() };
  const listed = { it: 0, en: 0 };
  const pages = new Map<string, Required<ListedPage>>();
  for (const { articleId, language, slug, kind, updatedAt, address } of rows) {
    slugs[language].set(address, slug);
    if (address !== slug) continue;
    if (kind !== 'campaign') listed[language]++;
    const page = pages.get(articleId) ?? { paths: {}, updatedAt };
    page.paths[language] = articlePath(slug);
    if (updatedAt > page.updatedAt) page.updatedAt = updatedAt;
    pages.set(articleId, page);
  }
  return { slugs, listed, pages: [...pages.values()] };
}

const catalogs = new WeakMap<Db, Cached<Catalog>>();

/** This app's catalog, at most two seconds old. Whoever changes what is public expires it, for this process's sake. */
export function catalogOf(ctx: Context): Cached<Catalog> {
  let last: { checksum: string; catalog: Catalog } | undefined;
  async function read(): Promise<Catalog> {
    const checksum = await readChecksum(ctx);
    if (last?.checksum !== checksum) last = { checksum, catalog: await readCatalog(ctx) };
    return last.catalog;
  }
  const catalog = catalogs.get(ctx.db) ?? cached(read, MAX_AGE_MS);
  catalogs.set(ctx.db, catalog);
  return catalog;
}
