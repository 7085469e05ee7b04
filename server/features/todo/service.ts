import { romeDay } from '@shared/rules/rome-time';
import { MAX_TODO_ITEMS, TODO_GROUPS } from '@shared/rules/todo';
import type { Todo, TodoItem } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { readCallAlerts } from '../../intake/call-alerts';
import type { Queryable } from '../../platform/database';
import { readSettings } from '../../platform/settings';
import { type Source, todoSources } from './sources';

type Row = Omit<TodoItem, 'at'> & { group: Source['group']; at: number };

function select(source: Source, withDemo: boolean): SQL {
  const {
    group,
    table,
    href,
    where,
    name = sql`first_name || ' ' || last_name`,
    company = sql`company`,
    isUnreachable = sql`false`,
    isDemo = sql`is_demo`,
  } = source;
  const at = sql.identifier(source.at);
  // A day counts as its midnight in UTC, which is the same day in Rome.
  return sql`(
    select ${group}::text as "group", id, ${href}::text || id as href, ${name} as name,
      (${company})::text as company, (extract(epoch from ${at}) * 1000)::float8 as at, ${isUnreachable} as "isUnreachable"
    from ${sql.identifier(table)} item
    where ${where} and ${withDemo ? sql`true` : sql`not ${isDemo}`}
    order by item.${at} limit ${MAX_TODO_ITEMS + 1})`;
}

/** What waits for the owner, oldest first in each group. */
export async function readTodo(db: Queryable, now: Date, { withDemo = true } = {}): Promise<Todo> {
  const { availability } = await readSettings(db);
  const sources = todoSources({ now, today: romeDay(now), alerts: await readCallAlerts(db, now, availability) });
  const selects = sources.map((source) => select(source, withDemo));
  const { rows } = await db.execute<Row>(sql`${sql.join(selects, sql` union all `)} order by at, href`);

  const itemsOf = (group: Row['group']): TodoItem[] =>
    rows.filter((row) => row.group === group).map((row) => ({ ...row, at: new Date(row.at) }));
  const groups = TODO_GROUPS.map((group) => {
    const items = itemsOf(group);
    return { group, items: items.slice(0, MAX_TODO_ITEMS), hasMore: items.length > MAX_TODO_ITEMS };
  });
  return {
    now,
    groups: groups.filter(({ items }) => items.length > 0),
    dismissed: itemsOf('dismissed').slice(0, MAX_TODO_ITEMS),
  };
}
