import { type SQL, sql } from 'drizzle-orm';
import { boolean, customType, index, type PgColumn, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../rules/language';

/** Milliseconds, as in JavaScript, so that a value read back compares equal to the stored one. */
export const moment = () => timestamp({ withTimezone: true, precision: 3 });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

export const id = () => uuid().primaryKey().defaultRandom();

export const timestamps = () => ({
  createdAt: moment().notNull().defaultNow(),
  updatedAt: moment().notNull().defaultNow(),
});

/** The columns that all four kinds of request have. */
export const requestColumns = () => ({
  id: id(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  email: text().notNull(),
  phone: text(),
  language: text({ enum: LANGUAGES }).notNull().default('it'),
  isSpam: boolean().notNull().default(false),
  /** Made up by the `demo` command. No mail is ever sent about it. */
  isDemo: boolean().notNull().default(false),
  ...timestamps(),
});

/** What a search looks through: these columns, joined and folded by the SQL function `fold_text`. */
export function searchText(...columns: string[]) {
  const joined = columns.map((column) => `coalesce(${column}, '')`).join(` || ' ' || `);
  return text().generatedAlwaysAs((): SQL => sql.raw(`fold_text(${joined})`));
}

/** The search text of a request: its sender, their phone with and without spacing, and these columns. */
export function requestSearchText(...columns: string[]) {
  return searchText(
    'first_name',
    'last_name',
    'email',
    'phone',
    `regexp_replace(phone, '[^0-9+]', '', 'g')`,
    ...columns,
  );
}

type RequestIndexColumns = Record<'id' | 'createdAt' | 'status' | 'email' | 'searchText', PgColumn>;

export function requestIndexes(name: string, table: RequestIndexColumns) {
  return [
    index(`${name}_newest`).on(table.createdAt, table.id),
    index(`${name}_status`).on(table.status, table.createdAt, table.id),
    index(`${name}_spam`).on(table.createdAt, table.id).where(sql`is_spam`),
    index(`${name}_email`).on(table.email),
    index(`${name}_search`).using('gin', sql`${table.searchText} gin_trgm_ops`),
  ];
}
