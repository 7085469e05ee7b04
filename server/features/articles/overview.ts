import { type ArticleStatus, articlePreviewPath } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import {
  type Article,
  type ArticleListQuery,
  type ArticleRow,
  type ArticleVersion,
  articleDocuments,
  articles,
  articleDrafts as drafts,
  articlePublications as publications,
} from '@shared/schema';
import { and, eq, exists, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { found } from '../../platform/errors';
import { type Page, readPage } from '../../platform/paging';
import { pictureRefs } from '../../platform/pictures';
import { matchesSearch } from '../../platform/search';
import { parseBody } from './body';
import { DETAIL_FIELDS, DRAFT_FIELDS } from './keys';

type VersionRow = NonNullable<ArticleRow['versions']['it']> & { articleId: string; language: Language };

const isPublicationOfDraft = and(
  eq(publications.articleId, drafts.articleId),
  eq(publications.language, drafts.language),
);

const differs = sql.join(
  [
    ...DRAFT_FIELDS.map((field) => sql`${drafts[field]} is distinct from ${publications[field]}`),
    ...DETAIL_FIELDS.map((field) => sql`${articles[field]} is distinct from ${publications[field]}`),
  ],
  sql` or `,
);

const statusOn = (date: SQL, now: Date): SQL<ArticleStatus> =>
  sql`case when ${date} is null then 'draft' when ${date} > ${now} then 'scheduled' else 'published' end`;

/** Without the bodies, which a list has no use for. */
function versionRows(db: Queryable, now: Date, ids: string[]): Promise<VersionRow[]> {
  return db
    .select({
      articleId: drafts.articleId,
      language: drafts.language,
      title: drafts.title,
      slug: drafts.slug,
      status: statusOn(sql`${publications.publishedAt}`, now),
      publishedSlug: publications.slug,
      publishedAt: publications.publishedAt,
      hasChanges: sql<boolean>`${publications.slug} is not null and (${differs})`,
    })
    .from(drafts)
    .innerJoin(articles, eq(articles.id, drafts.articleId))
    .leftJoin(publications, isPublicationOfDraft)
    .where(isAmong(drafts.articleId, ids));
}

function summarize<Version extends Pick<VersionRow, 'language' | 'status'>>(
  versions: Version[],
): { status: ArticleStatus; versions: Record<Language, Version | null> } {
  const inLanguage = (wanted: Language): Version | null => versions.find(({ language }) => language === wanted) ?? null;
  const furthest = (['published', 'scheduled'] as const).find((each) => versions.some(({ status }) => status === each));
  return { status: furthest ?? 'draft', versions: { it: inLanguage('it'), en: inLanguage('en') } };
}

export async function listArticles({ db, clock }: Context, query: ArticleListQuery): Promise<Page<ArticleRow>> {
  const now = clock.now();
  const firstDate = db
    .select({ date: sql`min(${publications.publishedAt})` })
    .from(publications)
    .where(eq(publications.articleId, articles.id));
  const matching = db
    .select({ language: drafts.language })
    .from(drafts)
    .where(and(eq(drafts.articleId, articles.id), matchesSearch(drafts.searchText, query.q)));
  const filter = and(
    query.kind ? eq(articles.kind, query.kind) : undefined,
    query.status ? eq(statusOn(sql`${firstDate}`, now), query.status) : undefined,
    query.q ? exists(matching) : undefined,
  );
  const page = await readPage(db, articles, filter, query);
  const versions = await versionRows(db, now, idsOf(page.rows));
  const rows = page.rows.map((row) => ({
    ...row,
    ...summarize(versions.filter(({ articleId }) => articleId === row.id)),
  }));
  return { ...page, rows };
}

export async function readArticle(db: Queryable, now: Date, id: string): Promise<Article> {
  const article = found(await db.select().from(articles).where(eq(articles.id, id)));
  const stored = await db
    .select({ ...getTableColumns(drafts), document: { name: articleDocuments.name, size: articleDocuments.size } })
    .from(drafts)
    .leftJoin(articleDocuments, eq(articleDocuments.id, drafts.documentId))
    .where(eq(drafts.articleId, id));
  const versions: (ArticleVersion & VersionRow)[] = [];
  for (const row of await versionRows(db, now, [id])) {
    const draft = stored.find(({ language }) => language === row.language);
    if (!draft) continue;
    const body = parseBody(draft.body);
    const { warnings } = body.build(await pictureRefs(db, body.pictureIds, row.language));
    versions.push({ ...draft, ...row, warnings });
  }
  const summary = summarize(versions);
  return {
    ...article,
    ...summary,
    slug: (summary.versions.it ?? found(versions)).slug,
    previewPath: article.previewToken && articlePreviewPath(article.previewToken),
  };
}
