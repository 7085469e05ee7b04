import type { Language } from '@shared/rules/language';
import {
  type Article,
  type ArticleDetailsForm,
  type ArticleForm,
  type ArticleTextForm,
  articleAddresses,
  articleDocuments,
  articleDrafts,
  articlePictures,
  articlePublications,
  articles,
  pictures,
  profiles,
} from '@shared/schema';
import { eq } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { AppError, fieldError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';
import { checkSlugFree, slugFromTitle } from './addresses';
import { parseBody } from './body';
import { catalogOf } from './catalog';
import { editArticle } from './edit';
import { isVersion, type VersionKey } from './keys';
import { readArticle } from './overview';
import { holdPictures } from './picture-uses';

type Draft = typeof articleDrafts.$inferSelect;
type Texts = Omit<ArticleTextForm, 'expected'>;

async function checkReferences(tx: Tx, details: Pick<ArticleDetailsForm, 'coverId' | 'authorId'>): Promise<void> {
  for (const [field, table] of [
    ['coverId', pictures],
    ['authorId', profiles],
  ] as const) {
    const id = details[field];
    if (!id) continue;
    const rows = await tx.select({ id: table.id }).from(table).where(eq(table.id, id)).for('key share');
    if (rows.length === 0) throw fieldError('invalid', field, { it: 'non esiste più', en: 'it no longer exists' });
  }
}

/** The address follows the title until it is chosen by hand or published. Blanking it undoes only the first. */
async function addressFor(
  tx: Tx,
  key: VersionKey,
  draft: Draft | undefined,
  { slug, title = draft?.title ?? '' }: Texts,
): Promise<Pick<Draft, 'slug' | 'isSlugFixed'>> {
  if (slug && slug !== draft?.slug) {
    await checkSlugFree(tx, key, slug);
    return { slug, isSlugFixed: true };
  }
  if (draft?.isSlugFixed && (slug !== '' || draft.publishedAt)) return { slug: draft.slug, isSlugFixed: true };
  if (draft && !draft.isSlugFixed && title === draft.title) return { slug: draft.slug, isSlugFixed: false };
  return { slug: await slugFromTitle(tx, key, title), isSlugFixed: false };
}

async function writeDraft(tx: Tx, now: Date, key: VersionKey, { expected, ...texts }: ArticleTextForm): Promise<void> {
  const [draft] = await tx.select().from(articleDrafts).where(isVersion(articleDrafts, key));
  const changes = { ...texts, ...(await addressFor(tx, key, draft, texts)) };
  // A save that changes nothing conflicts with nobody, so one whose answer was lost can be sent again.
  if (draft && Object.entries(changes).every(([field, value]) => Reflect.get(draft, field) === value)) return;
  const revision = draft?.revision ?? 0;
  checkNotStale({ revision }, expected);
  const row = { ...changes, revision: revision + 1, updatedAt: now };
  if (draft) await tx.update(articleDrafts).set(row).where(isVersion(articleDrafts, key));
  else await tx.insert(articleDrafts).values({ ...key, ...row });
  if (texts.body !== undefined) await holdPictures(tx, key, false, parseBody(texts.body).pictureIds);
}

export async function createArticle(ctx: Context, caller: Caller, form: ArticleForm): Promise<Article> {
  const { language, kind, service, coverId, authorId, ...texts } = form;
  const now = ctx.clock.now();
  const { id } = await createIdempotently(ctx, caller, async (tx) => {
    await checkReferences(tx, form);
    const row = { kind, service, coverId, authorId, createdAt: now, updatedAt: now };
    const created = only(await tx.insert(articles).values(row).returning({ id: articles.id }));
    await writeDraft(tx, now, { articleId: created.id, language }, texts);
    return created;
  });
  return readArticle(ctx.db, now, id);
}

export function saveVersion(ctx: Context, id: string, language: Language, form: ArticleTextForm): Promise<Article> {
  return editArticle(ctx, id, (tx, _article, now) => writeDraft(tx, now, { articleId: id, language }, form));
}

export function changeDetails(
  ctx: Context,
  id: string,
  { expected, ...changes }: ArticleDetailsForm,
): Promise<Article> {
  return editArticle(ctx, id, async (tx, article, now) => {
    checkNotStale(article, expected, changes);
    await checkReferences(tx, changes);
    await tx
      .update(articles)
      .set({ ...changes, updatedAt: now })
      .where(eq(articles.id, id));
  });
}

export async function deleteVersion(ctx: Context, id: string, language: Language): Promise<Article> {
  const key = { articleId: id, language };
  const article = await editArticle(ctx, id, async (tx, _article, at) => {
    const { title } = found(await tx.delete(articleDrafts).where(isVersion(articleDrafts, key)).returning());
    if ((await tx.$count(articleDrafts, eq(articleDrafts.articleId, id))) === 0) {
      throw new AppError('conflict', {
        it: 'È l’unica lingua di questo contenuto. Per toglierla, elimina il contenuto.',
        en: 'This is the piece’s only language. To remove it, delete the piece.',
      });
    }
    await tx.delete(articlePublications).where(isVersion(articlePublications, key));
    await tx.delete(articleAddresses).where(isVersion(articleAddresses, key));
    await tx.delete(articlePictures).where(isVersion(articlePictures, key));
    await tx.delete(articleDocuments).where(isVersion(articleDocuments, key));
    await emit(tx, ctx, 'article.deleted', { id, title, at });
  });
  catalogOf(ctx).expire();
  return article;
}

export async function deleteArticle(ctx: Context, id: string): Promise<void> {
  await transaction(ctx.db, async (tx) => {
    const drafts = await tx
      .select({ title: articleDrafts.title })
      .from(articleDrafts)
      .where(eq(articleDrafts.articleId, id));
    found(await tx.delete(articles).where(eq(articles.id, id)).returning({ id: articles.id }));
    for (const { title } of drafts) await emit(tx, ctx, 'article.deleted', { id, title, at: ctx.clock.now() });
  });
  catalogOf(ctx).expire();
}
