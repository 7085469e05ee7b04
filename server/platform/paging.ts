import { and, desc, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Queryable } from './database';
import { fieldError } from './errors';
import { isUuid } from './uuid';

/** With `isTotalCapped`, counting stopped at `total` and there are more. */
export type Page<Row> = { rows: Row[]; total: number; isTotalCapped?: boolean; nextCursor: string | null };

type Listable = PgTable & { id: PgColumn; createdAt: PgColumn };
type Position = { id: string; createdAt: Date };

const toCursor = ({ createdAt, id }: Position): string => `${createdAt.getTime()}_${id}`;

function olderThan(table: Listable, cursor: string): SQL {
  const [, time, id = ''] = /^(\d{1,13})_(.+)$/.exec(cursor) ?? [];
  if (!isUuid(id)) {
    throw fieldError('invalid', 'cursor', {
      it: 'usa quello dell’intestazione Link',
      en: 'use the one in the Link header',
    });
  }
  return sql`(${table.createdAt}, ${table.id}) < (${new Date(Number(time))}, ${id})`;
}

type Range = { cursor: string | null; limit: number };

/** Newest first. The cursor names the last row seen, so rows that arrive between pages shift nothing. */
export async function readRows<Table extends Listable>(
  db: Queryable,
  table: Table,
  filter: SQL | undefined,
  { cursor, limit }: Range,
): Promise<Omit<Page<Table['$inferSelect']>, 'total'>> {
  const rows = await db
    .select()
    .from(table as PgTable)
    .where(and(filter, cursor ? olderThan(table, cursor) : undefined))
    .orderBy(desc(table.createdAt), desc(table.id))
    .limit(limit + 1);
  return { rows: rows.slice(0, limit), nextCursor: rows.length > limit ? toCursor(rows[limit - 1] as Position) : null };
}

export async function readPage<Table extends Listable>(
  db: Queryable,
  table: Table,
  filter: SQL | undefined,
  range: Range,
): Promise<Page<Table['$inferSelect']>> {
  const { rows, nextCursor } = await readRows(db, table, filter, range);
  return { rows, nextCursor, total: range.cursor || nextCursor ? await db.$count(table, filter) : rows.length };
}
