import type { Language } from '@shared/rules/language';
import { type Article, articleDrafts, articles, type PublicArticle } from '@shared/schema';
import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { previewPictureRefs } from '../../platform/pictures';
import { randomToken } from '../../platform/secrets';
import { editArticle } from './edit';
import { DETAIL_FIELDS, pick } from './keys';
import { wholeArticle } from './reading';

export function sharePreview(ctx: Context, id: string): Promise<Article> {
  return editArticle(ctx, id, (tx, { previewToken }, updatedAt) =>
    tx
      .update(articles)
      .set({ previewToken: previewToken ?? randomToken(), updatedAt })
      .where(eq(articles.id, id)),
  );
}

export function revokePreview(ctx: Context, id: string): Promise<Article> {
  return editArticle(ctx, id, (tx, _article, updatedAt) =>
    tx.update(articles).set({ previewToken: null, updatedAt }).where(eq(articles.id, id)),
  );
}

/** The draft as it would be published now: in this language, or else in the other. */
export async function readPreview(ctx: Context, token: string, language: Language): Promise<PublicArticle> {
  const [row] = await ctx.db
    .select({ article: articles, draft: articleDrafts })
    .from(articles)
    .innerJoin(articleDrafts, eq(articleDrafts.articleId, articles.id))
    .where(eq(articles.previewToken, token))
    .orderBy(desc(eq(articleDrafts.language, language)))
    .limit(1);
  if (!row) {
    throw new AppError('not_found', {
      it: 'Questo link di anteprima non è più valido. Chiedine uno nuovo a chi te l’ha mandato.',
      en: 'This preview link no longer works. Ask its sender for a new one.',
    });
  }
  const { article, draft } = row;
  const publishedAt = draft.publishedAt ?? ctx.clock.now();
  const version = { ...draft, ...pick(article, DETAIL_FIELDS), publishedAt, updatedAt: publishedAt };
  return wholeArticle(ctx, version, (ids) => previewPictureRefs(ctx, ids, draft.language));
}
