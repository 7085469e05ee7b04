import { index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { type LegalTexts, TEXT_VERSION_KINDS } from '../forms/texts';
import type { Changes } from '../rules/texts';
import { id, moment } from './columns';
import { members } from './team';

/** A page that nobody has edited has no row. */
export const pageTexts = pgTable('page_texts', {
  page: text().primaryKey(),
  draft: jsonb().$type<Changes>().notNull(),
  published: jsonb().$type<Changes>().notNull(),
  /** Counts the changes to the draft. */
  revision: integer().notNull(),
  publishedAt: moment(),
});

/** The editors' history. */
export const textVersions = pgTable(
  'text_versions',
  {
    id: id(),
    page: text().notNull(),
    revision: integer().notNull(),
    kind: text({ enum: TEXT_VERSION_KINDS }).notNull(),
    changes: jsonb().$type<Changes>().notNull(),
    keys: text().array().notNull(),
    memberId: uuid().references(() => members.id),
    createdAt: moment().notNull(),
  },
  (table) => [index('text_versions_page').on(table.page, table.revision)],
);

/** A legal page word for word as visitors last read it, so that no release or setting can change it afterwards. */
export const legalVersions = pgTable(
  'legal_versions',
  {
    id: id(),
    page: text().notNull(),
    number: integer().notNull(),
    texts: jsonb().$type<LegalTexts>().notNull(),
    since: moment().notNull(),
    until: moment().notNull(),
  },
  (table) => [uniqueIndex('legal_versions_number').on(table.page, table.number)],
);

/** A legal page's defaults in the release that ran last, by which the next one sees that it has changed them. */
export const legalDefaults = pgTable('legal_defaults', {
  page: text().primaryKey(),
  defaults: jsonb().$type<LegalTexts>().notNull(),
  /** The date of the first version that this site showed. */
  firstSince: moment().notNull(),
});
