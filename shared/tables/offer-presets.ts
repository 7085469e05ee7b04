import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** The price list and the templates that the firm has saved. One that has no row here is as it was shipped. */
export const offerPresets = pgTable('offer_presets', {
  /** `price-list`, or a service and a language, as in `vapt.it`. */
  name: text().primaryKey(),
  content: jsonb().$type<object>().notNull(),
  version: integer().notNull(),
});
