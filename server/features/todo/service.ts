import { romeDay } from '@shared/rules/rome-time';
import { MAX_TODO_ITEMS, TODO_GROUPS } from '@shared/rules/todo';
import type { Todo, TodoItem } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import type { TodoSource } from '../../platform/declarations/todo';

type Row = Omit<TodoItem, 'at'> & { group: TodoSource['group']; at: number };

function select(source: TodoSource, withDemo: boolean): SQL {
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
    from ${table} item
    where ${where} and ${withDemo ? sql`true` : sql`not ${isDemo}`}
    order by item.${at} limit ${MAX_TODO_ITEMS + 1})`;
}

/** What waits for the actor, oldest first in each group. */
export async function readTodo(db: Queryable, ctx: Context, { withDemo = true } = {}): Promise<Todo> {
  const now = ctx.clock.now();
  const sources: TodoSource[] = [];
  for (const { todo } of ctx.features) sources.push(...((await todo?.(db, { ctx, now, today: romeDay(now) })) ?? []));
  const selects = sources.filter(({ area }) => may(ctx.actor, area)).map((source) => select(source, withDemo));
  if (selects.length === 0) return { now, groups: [], dismissed: [] };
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
