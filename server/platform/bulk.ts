import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/** Values that an array literal holds as they are. The driver would search each one for characters to escape. */
const PLAIN_TYPES = /^(integer|bigint|boolean|timestamp)/;

function arrayOf(column: PgColumn, values: unknown[]): SQL {
  const type = column.getSQLType();
  const mapped = values.map((value) => (value === null ? null : column.mapToDriverValue(value)));
  const isPlain = PLAIN_TYPES.test(type) || type === 'uuid';
  const array = isPlain ? `{${mapped.map((value) => value ?? 'null').join()}}` : mapped;
  return sql`${sql.param(array)}::${sql.raw(type)}[]`;
}

/**
 * Whole rows as a `select`, in the order of the table's declared columns, for `db.insert(table).select(…)`.
 * One parameter a column instead of one a value makes thousands of rows cheap to send and to plan.
 * `derived` gives the columns that the rows lack, which saves copying each row to add them.
 */
export function asRows<Table extends PgTable, Row extends Partial<Table['$inferSelect']>>(
  table: Table,
  rows: Row[],
  derived: { [Name in Exclude<keyof Table['$inferSelect'], keyof Row>]: (row: Row) => Table['$inferSelect'][Name] },
): SQL {
  const arrays = Object.entries<PgColumn>(getTableColumns(table)).map(([name, column]) => {
    const derive = (derived as Record<string, (row: Row) => unknown>)[name];
    return arrayOf(column, rows.map(derive ?? ((row): unknown => row[name])));
  });
  return sql`select * from unnest(${sql.join(arrays, sql`, `)})`;
}

/** `inArray` with the list as one parameter. */
export function isAmong(column: PgColumn, values: Iterable<unknown>): SQL {
  return sql`${column} = any(${arrayOf(column, [...values])})`;
}

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
