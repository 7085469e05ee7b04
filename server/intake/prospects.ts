import type { SQL } from 'drizzle-orm';
import { sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../platform/context';
import { personalTables } from '../platform/declarations/tables';

type RecordTable = PgTable & { personId: PgColumn; isDemo: PgColumn };

/** The tables of the requests and offers that a person can have. */
function recordTables(ctx: Context): RecordTable[] {
  return personalTables(ctx).flatMap(({ table, isRecord }) =>
    isRecord && typeof table !== 'string' && 'personId' in table ? [table as RecordTable] : [],
  );
}

/** Whether the person has a record that meets a condition. Unlike `exists`, this never becomes a scan of a whole table. */
export function hasRecord(ctx: Context, personId: SQL, condition: (table: RecordTable) => SQL = () => sql`true`): SQL {
  const found = recordTables(ctx).map(
    (table) => sql`(select true from ${table} where person_id = ${personId} and ${condition(table)} limit 1)`,
  );
  return sql`coalesce(${sql.join(found, sql`, `)}, false)`;
}

/** Leaves out whoever has sent nothing but spam. */
export function isProspect(ctx: Context, personId: SQL = sql`people.id`): SQL {
  return hasRecord(ctx, personId, (table) => {
    if ('isByHand' in table) return sql`is_by_hand`;
    return 'isSpam' in table ? sql`not is_spam` : sql`true`;
  });
}
