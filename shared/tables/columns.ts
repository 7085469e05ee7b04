import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { boolean, customType, index, type PgColumn, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../rules/language';

/** Milliseconds, as in JavaScript, so that a value read back compares equal to the stored one. */
export const moment = () => timestamp({ withTimezone: true, precision: 3 });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

export const id = () => uuid().primaryKey().defaultRandom();

/** The secret in a private link: two random UUIDs, 244 bits, in base64url. */
export const linkToken = () =>
  text()
    .notNull()
    .default(
      sql`translate(encode(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()), 'base64'), '+/=', '-_')`,
    );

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

/** Text as a search compares it: without case, accents, dots, apostrophes or hyphens, so that "srl" is "S.r.l.". */
export const searchForm = (value: SQLWrapper): SQL => sql`translate(fold_text(${value}), '.''-', '')`;

/** What a search looks through: these columns, joined. */
export function searchText(...columns: string[]) {
  const joined = columns.map((column) => `coalesce(${column}, '')`).join(` || ' ' || `);
  return text().generatedAlwaysAs((): SQL => searchForm(sql.raw(joined)));
}

const PHONE_DIGITS = `regexp_replace(phone, '[^0-9+]', '', 'g')`;

/** Each number in the field as dialled from abroad: "(0)" goes, 00 becomes +, and one with no prefix is Italian. */
const INTERNATIONAL_PHONES = String.raw`regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g')`;

/** The search text of a request: its sender, their phone however it may be typed, and these columns. */
export function requestSearchText(...columns: string[]) {
  return searchText('first_name', 'last_name', 'email', 'phone', PHONE_DIGITS, INTERNATIONAL_PHONES, ...columns);
}

/** A name as lists sort it: without case or accents, and alike whatever the database's locale. */
export const nameKey = (name: SQLWrapper): SQL => sql`(fold_text(${name}) collate "C")`;

/** Highest for the first of the statuses, so that one descending scan reads them in order, each newest first. */
export const statusKey = (status: SQLWrapper, statuses: readonly string[]): SQL =>
  sql`array_position(${sql.raw(`'{${statuses.toReversed()}}'::text[]`)}, ${status})`;

type Indexed = 'id' | 'createdAt' | 'firstName' | 'lastName' | 'status' | 'email' | 'searchText';

export function requestIndexes(name: string, table: Record<Indexed, PgColumn>, statuses: readonly string[]) {
  return [
    index(`${name}_newest`).on(table.createdAt, table.id),
    index(`${name}_status`).on(table.status, table.createdAt, table.id),
    index(`${name}_by_name`).on(nameKey(table.lastName), nameKey(table.firstName), table.createdAt, table.id),
    index(`${name}_by_status`).on(statusKey(table.status, statuses), table.createdAt, table.id),
    index(`${name}_spam`).on(table.createdAt, table.id).where(sql`is_spam`),
    index(`${name}_email`).on(table.email),
    index(`${name}_search`).using('gin', sql`${table.searchText} gin_trgm_ops`),
  ];
}
