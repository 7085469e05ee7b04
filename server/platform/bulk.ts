import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/**
 * Whole rows as a `select`, in the order of the table's declared columns, for `db.insert(table).select(…)`.
 * One parameter a column instead of one a value makes thousands of rows cheap to send and to plan.
 */
export function asRows<Table extends PgTable>(table: Table, rows: Table['$inferSelect'][]): SQL {
  const arrays = Object.entries<PgColumn>(getTableColumns(table)).map(([name, column]) => {
    const values = rows.map((row) => (row[name] === null ? null : column.mapToDriverValue(row[name])));
    return sql`${sql.param(values)}::${sql.raw(column.getSQLType())}[]`;
  });
  return sql`select * from unnest(${sql.join(arrays, sql`, `)})`;
}

/** `inArray` with the list as one parameter. */
export function isAmong(column: PgColumn, values: Iterable<unknown>): SQL {
  return sql`${column} = any(${sql.param([...values])})`;
}
