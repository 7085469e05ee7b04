import { isDeepStrictEqual } from 'node:util';
import type { Language, Localized } from '@shared/rules/language';
import { type Article, type ArticlePublishForm, articleDrafts, articlePublications, articles } from '@shared/schema';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';
import { recordAddress } from './addresses';
import { parseBody } from './body';
import { catalogOf } from './catalog';
import { dropUnusedDocuments } from './documents';
import { editArticle, type StoredArticle } from './edit';
import { DETAIL_FIELDS, DRAFT_FIELDS, isVersion, pick } from './keys';
import { holdPictures } from './picture-uses';

declare module '../../platform/events' {
  interface Events {
    /** Each of these is told once for each language. */
    'article.published': { id: string; title: string; isScheduled: boolean };
    'article.unpublished': { id: string; title: string };
    'article.deleted': { id: string; title: string };
  }
}

type Draft = typeof articleDrafts.$inferSelect;

const VERSIONS: Record<Language, Localized> = {
  it: { it: 'versione italiana', en: 'Italian version' },
  en: { it: 'versione inglese', en: 'English version' },
};

function incomplete(language: Language, field: 'title' | 'body'): AppError {
  const { it, en } = VERSIONS[language];
  const text = {
    title: { it: `Alla ${it} manca il titolo.`, en: `The ${en} has no title.` },
    body: { it: `Alla ${it} manca il testo.`, en: `The ${en} has no text.` },
  };
  return new AppError('invalid', text[field], { field });
}

function alreadyPublic(language: Language): AppError {
  const { it, en } = VERSIONS[language];
  return new AppError('conflict', {
    it: `La ${it} è già online, e una data futura la toglierebbe dal sito. Per programmarla, prima ritirala.`,
    en: `The ${en} is already public, and a future date would take it off the site. To schedule it, unpublish it first.`,
  });
}

/** The drafts that were named or, by default, those in which anything is written. */
function chosenDrafts(drafts: Draft[], languages: Language[] | undefined): Draft[] {
  const absent = languages?.find((wanted) => !drafts.some(({ language }) => language === wanted));
  if (absent) throw incomplete(absent, 'body');
  const chosen = drafts.filter(({ language, title, body }) => languages?.includes(language) ?? (title || body));
  return chosen.length > 0 ? chosen : drafts;
}

async function publishDraft(
  tx: Tx,
  ctx: Context,
  article: StoredArticle,
  draft: Draft,
  at: Date | null,
): Promise<void> {
  const now = ctx.clock.now();
  const key = pick(draft, ['articleId', 'language']);
  for (const field of ['title', 'body'] as const) if (!draft[field]) throw incomplete(draft.language, field);

  const [before] = await tx.select().from(articlePublications).where(isVersion(articlePublications, key));
  const firstDate = draft.publishedAt && draft.publishedAt <= now ? draft.publishedAt : null;
  const publishedAt = at ?? firstDate ?? now;
  const isScheduled = publishedAt > now;
  if (isScheduled && before && before.publishedAt <= now) throw alreadyPublic(draft.language);

  const content = { ...pick(draft, DRAFT_FIELDS), ...pick(article, DETAIL_FIELDS), publishedAt };
  if (before && isDeepStrictEqual(before, { ...before, ...content })) return;
  const { minutes, pictureIds } = parseBody(draft.body);
  const row = { ...content, minutes, updatedAt: firstDate && !isScheduled ? now : publishedAt };
  await tx
    .insert(articlePublications)
    .values({ ...key, ...row })
    .onConflictDoUpdate({ target: [articlePublications.articleId, articlePublications.language], set: row });
  await tx.update(articleDrafts).set({ isSlugFixed: true, publishedAt }).where(isVersion(articleDrafts, key));
  await recordAddress(tx, key, draft.slug);
  await holdPictures(tx, key, true, pictureIds);
  await emit(tx, ctx, 'article.published', { id: article.id, title: draft.title, isScheduled, at: now });
}

/** Copies the drafts to where visitors read. No job is needed for a date: every public query compares it with now. */
export async function publish(
  ctx: Context,
  id: string,
  { languages, at, expected }: ArticlePublishForm,
): Promise<Article> {
  const published = await editArticle(ctx, id, async (tx, article) => {
    const drafts = await tx.select().from(articleDrafts).where(eq(articleDrafts.articleId, id));
    const revisions = Object.fromEntries(drafts.map(({ language, revision }) => [language, revision]));
    checkNotStale({ it: 0, en: 0, ...revisions }, expected);
    for (const draft of chosenDrafts(drafts, languages)) await publishDraft(tx, ctx, article, draft, at);
    await dropUnusedDocuments(tx, id);
  });
  catalogOf(ctx).expire();
  return published;
}

export async function unpublish(ctx: Context, id: string, languages?: Language[]): Promise<Article> {
  const article = await editArticle(ctx, id, async (tx, _article, at) => {
    const withdrawn = await tx
      .delete(articlePublications)
      .where(and(eq(articlePublications.articleId, id), languages && inArray(articlePublications.language, languages)))
      .returning(pick(articlePublications, ['articleId', 'language', 'title']));
    for (const { title, ...key } of withdrawn) {
      // A date that never came is not the piece's date.
      const wasScheduled = and(isVersion(articleDrafts, key), gt(articleDrafts.publishedAt, at));
      await tx.update(articleDrafts).set({ publishedAt: null }).where(wasScheduled);
      await holdPictures(tx, key, true, []);
      await emit(tx, ctx, 'article.unpublished', { id, title, at });
    }
    await dropUnusedDocuments(tx, id);
  });
  catalogOf(ctx).expire();
  return article;
}

/** Puts back one language's words, and the details that both languages share. */
export function discardChanges(ctx: Context, id: string, language: Language): Promise<Article> {
  const key = { articleId: id, language };
  return editArticle(ctx, id, async (tx, _article, now) => {
    const [published] = await tx.select().from(articlePublications).where(isVersion(articlePublications, key));
    if (!published) {
      throw new AppError('conflict', {
        it: 'Non c’è una versione pubblicata a cui tornare.',
        en: 'There is no published version to go back to.',
      });
    }
    await tx
      .update(articleDrafts)
      .set({ ...pick(published, DRAFT_FIELDS), revision: sql`${articleDrafts.revision} + 1`, updatedAt: now })
      .where(isVersion(articleDrafts, key));
    await tx
      .update(articles)
      .set({ ...pick(published, DETAIL_FIELDS), updatedAt: now })
      .where(eq(articles.id, id));
    await holdPictures(tx, key, false, parseBody(published.body).pictureIds);
    await dropUnusedDocuments(tx, id);
  });
}
