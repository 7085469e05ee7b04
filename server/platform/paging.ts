import { NEWEST_FIRST } from '@shared/rules/sorts';
import { and, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Queryable } from './database';
import { type Ordering, orderOf } from './sorting';

/** With `isTotalCapped`, counting stopped at `total` and there are more. */
export type Page<Row> = { rows: Row[]; total: number; isTotalCapped?: boolean; nextCursor: string | null };

type Listable = PgTable & { id: PgColumn; createdAt: PgColumn };

type Range = { cursor: string | null; limit: number; sort?: Ordering };

/** The cursor names the last row seen, so rows that arrive between pages shift nothing. */
export async function readRows<Table extends Listable>(
  db: Queryable,
  table: Table,
  filter: SQL | undefined,
  { cursor, limit, sort = NEWEST_FIRST }: Range,
): Promise<Omit<Page<Table['$inferSelect']>, 'total'>> {
  const order = orderOf(table, sort);
  const rows = await db
    .select()
    .from(table as PgTable)
    .where(and(filter, cursor ? order.after(cursor) : undefined))
    .orderBy(...order.by)
    .limit(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), nextCursor: last ? order.cursorOf(last) : null };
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

const BATCH_ROWS = 250;

/**
 * Every row of a list, read a batch at a time as they are asked for. No connection is held in between. The first batch
 * is read at once, so that an outage is a 503 and not a broken download.
 */
export async function streamRows<Row>(
  read: (range: Range) => Promise<Omit<Page<Row>, 'total'>>,
): Promise<AsyncIterable<Row>> {
  let batch = await read({ cursor: null, limit: BATCH_ROWS });
  async function* rows(): AsyncGenerator<Row> {
    yield* batch.rows;
    while (batch.nextCursor) {
      batch = await read({ cursor: batch.nextCursor, limit: BATCH_ROWS });
      yield* batch.rows;
    }
  }
  return rows();
}
