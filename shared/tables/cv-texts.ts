import { customType, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import * as z from 'zod';
import { cvFiles } from './careers';

/** `empty` is a file with no text in it, such as a scan. Only a `ready` CV can be searched. */
const CV_STATES = ['ready', 'empty', 'protected', 'unreadable'] as const;
export type CvState = (typeof CV_STATES)[number];

const wordSet = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** What was read out of each CV. One that has not been read yet has no row. */
export const cvTexts = pgTable(
  'cv_texts',
  {
    applicationId: uuid()
      .primaryKey()
      .references(() => cvFiles.applicationId, { onDelete: 'cascade' }),
    state: text({ enum: CV_STATES }).notNull(),
    text: text().notNull(),
    /** An index of words answers by itself, whereas one of trigrams has every matching CV read again. */
    words: wordSet().notNull(),
  },
  (table) => [index('cv_texts_words').using('gin', table.words).with({ fastupdate: 'off' })],
);

export const cvTextView = z.object({ state: z.enum(CV_STATES), text: z.string() });
export type CvText = z.output<typeof cvTextView>;

/** What a row of the list of applications says of its CV. */
export const cvSearchView = z.object({
  /** Null until the CV has been read. */
  cvState: z.enum(CV_STATES).nullable(),
  /** The passage that matched `q`. */
  cvMatch: z.string().nullable(),
});
export type CvSearch = z.output<typeof cvSearchView>;
