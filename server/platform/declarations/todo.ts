import type { Day } from '@shared/rules/days';
import type { Area } from '@shared/rules/roles';
import type { TodoGroup } from '@shared/rules/todo';
import type { SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../context';
export type TodoMoment = { now: Date; today: Day; ctx: Context };

/**
 * Rows that need a step. The condition stops holding when that step is taken, so nothing has to be ticked off.
 * The SQL is over the row, which is named `item`.
 */
export type TodoSource = {
  group: TodoGroup | 'dismissed';
  /** Whose work it is. */
  area: Area;
  /** Its rows go with their own `assigneeId` if it has one, or in `sales` with that of their `personId`. */
  table: PgTable;
  /** A query to read in place of the table. It selects the table's `assignee_id` or `person_id`. */
  rows?: SQL;
  /** Completed by a row's id. */
  href: string;
  /** Completes `href` where that is not the row's own id. */
  hrefId?: SQL;
  where: SQL;
  /** The column that dates and orders the rows: an instant, or a day in Rome. */
  at: string;
  name?: SQL;
  company?: SQL;
  isUnreachable?: SQL;
  isDemo?: SQL;
};
