import { type AssigneeFilter, MAX_UNASSIGNED_COUNT } from '@shared/rules/assignment';
import { romeDay } from '@shared/rules/rome-time';
import { MAX_TODO_ITEMS, TODO_GROUPS } from '@shared/rules/todo';
import type { Todo, TodoItem } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { type AssigneeSql, assigneeSql } from '../../intake/assignees';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import type { TodoSource } from '../../platform/declarations/todo';

type Row = Omit<TodoItem, 'at'> & { group: TodoSource['group']; at: number; isAssignable: boolean };

type Options = { withDemo?: boolean; assignee?: AssigneeFilter | null };

/** `whose` is null for work that is not assigned, such as a privacy request. That is "mine" to all who have its area. */
type Source = TodoSource & { whose: AssigneeSql | null };

function waiting(
  { table, rows, where, whose, isDemo = sql`is_demo` }: Source,
  { withDemo = true, assignee }: Options,
): SQL {
  const isChosen = assignee ? (whose?.matches[assignee] ?? sql`${assignee === 'mine'}::boolean`) : sql`true`;
  return sql`${rows ? sql`(${rows})` : table} item where ${where} and ${isChosen} and ${withDemo ? sql`true` : sql`not ${isDemo}`}`;
}

/** A record that is in two groups counts once. */
async function countUnassigned(db: Queryable, sources: Source[], { withDemo }: Options): Promise<number> {
  const selects = sources
    .filter(({ group }) => group !== 'dismissed')
    .map((source) => waiting(source, { withDemo, assignee: 'unassigned' }))
    .map((rows) => sql`(select id from ${rows} limit ${MAX_UNASSIGNED_COUNT})`);
  return Math.min(await db.$count(sql`(${sql.join(selects, sql` union `)}) as waiting`), MAX_UNASSIGNED_COUNT);
}

function select(source: Source, options: Options): SQL {
  const {
    group,
    href,
    hrefId = sql`id`,
    whose,
    name = sql`first_name || ' ' || last_name`,
    company = sql`company`,
    isUnreachable = sql`false`,
  } = source;
  const at = sql.identifier(source.at);
  // A day counts as its midnight in UTC, which is the same day in Rome.
  return sql`(
    select ${group}::text as "group", id, ${href}::text || ${hrefId} as href, ${name} as name,
      (${company})::text as company, (extract(epoch from ${at}) * 1000)::float8 as at, ${isUnreachable} as "isUnreachable",
      ${whose?.assigneeId ?? sql`null::uuid`} as "assigneeId", ${whose !== null}::boolean as "isAssignable"
    from ${waiting(source, options)}
    order by item.${at} limit ${MAX_TODO_ITEMS + 1})`;
}

/** What waits in the actor's areas, oldest first in each group. */
export async function readTodo(db: Queryable, ctx: Context, options: Options = {}): Promise<Todo> {
  const now = ctx.clock.now();
  const sources: TodoSource[] = [];
  for (const { todo } of ctx.features) sources.push(...((await todo?.(db, { ctx, now, today: romeDay(now) })) ?? []));
  const whoseIn = await assigneeSql(db, ctx);
  const allowed = sources
    .filter(({ area }) => may(ctx.actor, area))
    .map((source) => ({ ...source, whose: whoseIn(source.table, source.area) }));
  const selects = allowed.map((source) => select(source, options));
  if (selects.length === 0) return { now, groups: [], dismissed: [] };
  const { rows } = await db.execute<Row>(
    sql`select * from (${sql.join(selects, sql` union all `)}) as items order by at, href`,
  );

  const itemsOf = (group: Row['group']): TodoItem[] =>
    rows
      .filter((row) => row.group === group)
      .map(({ isAssignable, assigneeId, ...row }) => ({
        ...row,
        at: new Date(row.at),
        ...(isAssignable && { assigneeId }),
      }));
  const groups = TODO_GROUPS.map((group) => {
    const items = itemsOf(group);
    return { group, items: items.slice(0, MAX_TODO_ITEMS), hasMore: items.length > MAX_TODO_ITEMS };
  });
  return {
    now,
    groups: groups.filter(({ items }) => items.length > 0),
    dismissed: itemsOf('dismissed').slice(0, MAX_TODO_ITEMS),
    unassigned: options.assignee === 'mine' ? await countUnassigned(db, allowed, options) : undefined,
  };
}
