import type { Language } from '@shared/rules/language';
import { type Article, articleDocuments, articleDrafts, articlePublications } from '@shared/schema';
import { and, eq, notExists } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import type { Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx } from '../../platform/database';
import { fieldError, found } from '../../platform/errors';
import { isPdf } from '../../platform/pdf';
import { editArticle } from './edit';
import { isVersion, type VersionKey } from './keys';

/** Deletes the article's PDFs that neither a draft nor a published page offers. */
export async function dropUnusedDocuments(tx: Tx, articleId: string): Promise<void> {
  const isUnused = [articleDrafts, articlePublications].map((table) =>
    notExists(
      tx
        .select({ id: table.documentId })
        .from(table)
        .where(and(eq(table.articleId, articleId), eq(table.documentId, articleDocuments.id))),
    ),
  );
  await tx.delete(articleDocuments).where(and(eq(articleDocuments.articleId, articleId), ...isUnused));
}

/** It leaves the revision alone, since it overwrites nobody's words. */
async function offerDocument(tx: Tx, key: VersionKey, documentId: string | null): Promise<void> {
  const isIt = isVersion(articleDrafts, key);
  found(await tx.update(articleDrafts).set({ documentId }).where(isIt).returning({ slug: articleDrafts.slug }));
  await dropUnusedDocuments(tx, key.articleId);
}

export function attachDocument(
  ctx: Context,
  id: string,
  language: Language,
  { name, content }: Upload,
): Promise<Article> {
  if (!isPdf(content)) {
    throw fieldError('wrong_type', 'file', {
      it: 'non è un PDF completo. Esporta di nuovo il documento in PDF',
      en: 'it is not a complete PDF. Export the document as PDF again',
    });
  }
  const key = { articleId: id, language };
  const row = { ...key, name: `${name.replace(/\.pdf$/i, '') || 'document'}.pdf`, size: content.length, content };
  return editArticle(ctx, id, async (tx) => {
    const stored = only(await tx.insert(articleDocuments).values(row).returning({ id: articleDocuments.id }));
    await offerDocument(tx, key, stored.id);
  });
}

export function detachDocument(ctx: Context, id: string, language: Language): Promise<Article> {
  return editArticle(ctx, id, (tx) => offerDocument(tx, { articleId: id, language }, null));
}

export async function readDraftDocument({ db }: Context, id: string, language: Language): Promise<Download> {
  const document = found(
    await db
      .select({ name: articleDocuments.name, content: articleDocuments.content })
      .from(articleDrafts)
      .innerJoin(articleDocuments, eq(articleDocuments.id, articleDrafts.documentId))
      .where(isVersion(articleDrafts, { articleId: id, language })),
  );
  return { ...document, contentType: 'application/pdf' };
}
