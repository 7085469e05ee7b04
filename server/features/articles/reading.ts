import { ARTICLES_PER_PAGE, type ArticleService, LISTED_KINDS } from '@shared/rules/articles';
import { inLanguage, type Language } from '@shared/rules/language';
import type { PictureRef } from '@shared/rules/pictures';
import {
  type ArticleCard,
  type ArticleIndex,
  articleAddresses,
  articleDocuments,
  type PublicArticle,
  profiles,
  articlePublications as publications,
} from '@shared/schema';
import { and, desc, eq, inArray, lte, ne, type SQL } from 'drizzle-orm';
import type { FeedEntry } from '../../http/pages/feed';
import type { Context } from '../../platform/context';
import { pictureRefs } from '../../platform/pictures';
import { parseBody } from './body';
import { pick } from './keys';

const NEWEST_COUNT = 3;
const FEED_LENGTH = 50;

const CARD_FIELDS = [
  'articleId',
  'kind',
  'slug',
  'title',
  'summary',
  'service',
  'coverId',
  'sector',
  'size',
  'result',
  'minutes',
  'publishedAt',
] as const;
const NEWEST_FIRST = [desc(publications.publishedAt), desc(publications.articleId)];

type Publication = typeof publications.$inferSelect;
type Pictures = Map<string, PictureRef>;

/** Every query on behalf of a visitor has this condition. */
export const isPublic = ({ clock }: Context): SQL => lte(publications.publishedAt, clock.now());

const isListed = (ctx: Context, language: Language): SQL | undefined =>
  and(isPublic(ctx), eq(publications.language, language), inArray(publications.kind, [...LISTED_KINDS]));

export const pageCount = (listed: number): number => Math.max(1, Math.ceil(listed / ARTICLES_PER_PAGE));

/** A piece keeps the fields of a kind that it no longer is, but visitors don't get them. */
function cardOf(row: Pick<Publication, (typeof CARD_FIELDS)[number]>, pictures: Pictures): ArticleCard {
  return {
    id: row.articleId,
    ...pick(row, ['kind', 'slug', 'title', 'summary', 'service', 'minutes', 'publishedAt']),
    ...(row.kind === 'case' ? pick(row, ['sector', 'size', 'result']) : { sector: '', size: '', result: '' }),
    cover: pictures.get(row.coverId ?? '') ?? null,
  };
}

async function readCards(
  ctx: Context,
  language: Language,
  limit: number,
  offset: number,
  filter?: SQL,
): Promise<ArticleCard[]> {
  const rows = await ctx.db
    .select(pick(publications, CARD_FIELDS))
    .from(publications)
    .where(and(isListed(ctx, language), filter))
    .orderBy(...NEWEST_FIRST)
    .limit(limit)
    .offset(offset);
  const covers = await pictureRefs(
    ctx.db,
    rows.map(({ coverId }) => coverId),
    language,
  );
  return rows.map((row) => cardOf(row, covers));
}

/** Null past the last page. The first exists even when it is empty. */
export async function readIndex(ctx: Context, language: Language, page: number): Promise<ArticleIndex | null> {
  const pages = pageCount(await ctx.db.$count(publications, isListed(ctx, language)));
  if (page > pages) return null;
  return { articles: await readCards(ctx, language, ARTICLES_PER_PAGE, (page - 1) * ARTICLES_PER_PAGE), page, pages };
}

export function readNewest(ctx: Context, language: Language, place: ArticleService | 'home'): Promise<ArticleCard[]> {
  return readCards(ctx, language, NEWEST_COUNT, 0, place === 'home' ? undefined : eq(publications.service, place));
}

export function readFeed(ctx: Context, language: Language): Promise<FeedEntry[]> {
  return ctx.db
    .select({
      id: publications.articleId,
      ...pick(publications, ['slug', 'title', 'summary', 'publishedAt', 'updatedAt']),
      author: profiles.name,
    })
    .from(publications)
    .leftJoin(profiles, eq(profiles.id, publications.authorId))
    .where(isListed(ctx, language))
    .orderBy(...NEWEST_FIRST)
    .limit(FEED_LENGTH);
}

/** A publication, or a draft in its guise, with all that its page shows. */
export async function wholeArticle(
  ctx: Context,
  version: Omit<Publication, 'minutes'>,
  readPictures: (ids: (string | null | undefined)[]) => Promise<Pictures>,
): Promise<PublicArticle> {
  const { db } = ctx;
  const { articleId, language, authorId, documentId, updatedAt } = version;
  const isCampaign = version.kind === 'campaign';
  const body = parseBody(version.body);
  const [author] = authorId ? await db.select().from(profiles).where(eq(profiles.id, authorId)) : [];
  const [document] =
    isCampaign && documentId
      ? await db
          .select(pick(articleDocuments, ['name', 'size']))
          .from(articleDocuments)
          .where(eq(articleDocuments.id, documentId))
      : [];
  const [other] = await db
    .select({ slug: publications.slug })
    .from(publications)
    .where(and(isPublic(ctx), eq(publications.articleId, articleId), ne(publications.language, language)));
  const pictures = await readPictures([version.coverId, author?.pictureId, ...body.pictureIds]);
  return {
    ...cardOf({ ...version, minutes: body.minutes }, pictures),
    language,
    otherSlug: other?.slug ?? null,
    author: author
      ? {
          name: author.name,
          role: inLanguage(author.role, language),
          picture: pictures.get(author.pictureId ?? '') ?? null,
        }
      : null,
    body: body.build(pictures).nodes,
    formHeading: isCampaign ? version.formHeading : '',
    formButton: isCampaign ? version.formButton : '',
    document: document ?? null,
    updatedAt,
  };
}

/** The public article that has this address, or once had it. */
export async function readPublished(ctx: Context, language: Language, slug: string): Promise<PublicArticle | null> {
  const [row] = await ctx.db
    .select({ publication: publications })
    .from(articleAddresses)
    .innerJoin(
      publications,
      and(eq(publications.articleId, articleAddresses.articleId), eq(publications.language, language)),
    )
    .where(and(isPublic(ctx), eq(articleAddresses.language, language), eq(articleAddresses.slug, slug)));
  return row ? wholeArticle(ctx, row.publication, (ids) => pictureRefs(ctx.db, ids, language)) : null;
}
