import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { bytes, id, searchText, timestamps } from './columns';

export const pictures = pgTable(
  'pictures',
  {
    id: id(),
    /** Of the uploaded file, so that sending it again makes no second picture. */
    hash: text().notNull().unique(),
    fileName: text().notNull(),
    /** Of the largest copy. */
    width: integer().notNull(),
    height: integer().notNull(),
    altIt: text().notNull().default(''),
    altEn: text().notNull().default(''),
    isDecorative: boolean().notNull().default(false),
    searchText: searchText('file_name', 'alt_it', 'alt_en'),
    ...timestamps(),
  },
  (table) => [index('pictures_newest').on(table.createdAt, table.id)],
);

/** A picture as WebP, at each of its widths. The upload itself is not kept. */
export const pictureFiles = pgTable(
  'picture_files',
  {
    pictureId: uuid()
      .notNull()
      .references(() => pictures.id, { onDelete: 'cascade' }),
    width: integer().notNull(),
    content: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.pictureId, table.width] })],
);
