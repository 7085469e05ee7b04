import { boolean, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { ARTICLE_KINDS, ARTICLE_SERVICES } from '../rules/articles';
import { LANGUAGES } from '../rules/language';
import { bytes, id, moment, searchText, timestamps } from './columns';
import { pictures } from './pictures';
import { profiles } from './proof';

/** What both languages share. */
const detailColumns = () => ({
  kind: text({ enum: ARTICLE_KINDS }).notNull().default('article'),
  service: text({ enum: ARTICLE_SERVICES }),
  coverId: uuid().references(() => pictures.id, { onDelete: 'restrict' }),
  authorId: uuid().references(() => profiles.id, { onDelete: 'set null' }),
});

/** The details here are those of the draft. */
export const articles = pgTable(
  'articles',
  { id: id(), ...detailColumns(), previewToken: text().unique(), ...timestamps() },
  (table) => [index('articles_newest').on(table.createdAt, table.id)],
);

const versionKey = () => ({
  articleId: uuid()
    .notNull()
    .references(() => articles.id, { onDelete: 'cascade' }),
  language: text({ enum: LANGUAGES }).notNull(),
});

/** The PDFs of campaign pages. One that was replaced stays for as long as the published page offers it. */
export const articleDocuments = pgTable(
  'article_documents',
  { id: id(), ...versionKey(), name: text().notNull(), size: integer().notNull(), content: bytes().notNull() },
  (table) => [index('article_documents_article').on(table.articleId)],
);

const words = () => text().notNull().default('');

const versionColumns = () => ({
  ...versionKey(),
  slug: text().notNull(),
  title: words(),
  summary: words(),
  /** Markdown. */
  body: words(),
  sector: words(),
  size: words(),
  result: words(),
  formHeading: words(),
  formButton: words(),
  documentId: uuid().references(() => articleDocuments.id, { onDelete: 'set null' }),
  updatedAt: moment().notNull().defaultNow(),
});

/** What the editor works on, in one language. Visitors never read this table, but through a preview link. */
export const articleDrafts = pgTable(
  'article_drafts',
  {
    ...versionColumns(),
    /** Until it is published or chosen by hand, the address follows the title. */
    isSlugFixed: boolean().notNull().default(false),
    /** Counts the saves, so that one from a stale tab is noticed. */
    revision: integer().notNull().default(1),
    /** Outlasts unpublishing, so that a piece that comes back keeps its date. */
    publishedAt: moment(),
    searchText: searchText('title', 'summary', 'slug', 'sector'),
  },
  (table) => [
    primaryKey({ columns: [table.articleId, table.language] }),
    unique('article_drafts_slug').on(table.language, table.slug),
  ],
);

/** A draft and its details as they were when published. It is public from `publishedAt` on. */
export const articlePublications = pgTable(
  'article_publications',
  { ...versionColumns(), ...detailColumns(), minutes: integer().notNull().default(1), publishedAt: moment().notNull() },
  (table) => [
    primaryKey({ columns: [table.articleId, table.language] }),
    unique('article_publications_slug').on(table.language, table.slug),
    index('article_publications_newest').on(table.language, table.publishedAt, table.articleId),
    index('article_publications_cover').on(table.coverId),
  ],
);

/** Every address that was ever published. It names the article, not the next address, so redirects form no chain. */
export const articleAddresses = pgTable('article_addresses', { ...versionKey(), slug: text().notNull() }, (table) => [
  primaryKey({ columns: [table.language, table.slug] }),
  index('article_addresses_article').on(table.articleId),
]);

/** The pictures inside a body, which these rows keep from being deleted. */
export const articlePictures = pgTable(
  'article_pictures',
  {
    ...versionKey(),
    isPublished: boolean().notNull(),
    pictureId: uuid()
      .notNull()
      .references(() => pictures.id, { onDelete: 'restrict' }),
  },
  (table) => [
    primaryKey({
      name: 'article_pictures_key',
      columns: [table.articleId, table.language, table.isPublished, table.pictureId],
    }),
    index('article_pictures_picture').on(table.pictureId),
  ],
);
