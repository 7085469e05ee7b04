import type { AssigneeFilter } from '@shared/rules/assignment';
import { type Area, hasArea } from '@shared/rules/roles';
import { type Assignment, people } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { type Member, memberOf } from '../platform/actor';
import { idsOf, isAmong } from '../platform/bulk';
import type { Context } from '../platform/context';
import type { Queryable } from '../platform/database';
import { listColleagues, listMembers } from '../platform/members';

/** A sales request or an offer, which goes with its person, or an application, which is assigned by itself. */
export type Assignable = { personId: string | null } | Assignment;

/** A stored assignee counts only while they are on the team and have the area. */
export function currentAssignee(team: Member[], storedId: string | null | undefined): Member | null {
  return team.find(({ id }) => id === storedId) ?? null;
}

async function readAssignees(db: Queryable, team: Member[], rows: Assignable[]): Promise<(Member | null)[]> {
  const personIds = rows.flatMap((row) => ('personId' in row && row.personId) || []);
  const { id, assigneeId } = people;
  const leads =
    personIds.length > 0 ? await db.select({ id, assigneeId }).from(people).where(isAmong(id, personIds)) : [];
  const byPerson = new Map<string | null, string | null>(leads.map((lead) => [lead.id, lead.assigneeId]));
  return rows.map((row) => currentAssignee(team, 'personId' in row ? byPerson.get(row.personId) : row.assigneeId));
}

/** Who looks after this request or offer. Null when nobody does, or when that member has left or lost its area. */
export async function assigneeOf(db: Queryable, { config }: Context, row: Assignable): Promise<Member | null> {
  const team = await listMembers(db, config, 'personId' in row ? 'sales' : 'hiring');
  return (await readAssignees(db, team, [row]))[0] ?? null;
}

export function assigneeOfPerson(db: Queryable, ctx: Context, personId: string): Promise<Member | null> {
  return assigneeOf(db, ctx, { personId });
}

export async function withAssignees<Row extends Assignable>(
  { db, config }: Context,
  area: Area,
  rows: Row[],
): Promise<(Row & Assignment)[]> {
  const assignees = await readAssignees(db, await listMembers(db, config, area), rows);
  return rows.map((row, index) => ({ ...row, assigneeId: assignees[index]?.id ?? null }));
}

/** SQL about whose the rows of a table are, for a query that reads that table alone. */
export type AssigneeSql = { assigneeId: SQL; matches: Record<AssigneeFilter, SQL> };

/** Answers, for each table, its `AssigneeSql`, or null when its rows are not assigned. */
export async function assigneeSql(
  db: Queryable,
  { config, actor }: Context,
): Promise<(table: PgTable, area: Area) => AssigneeSql | null> {
  const colleagues = await listColleagues(db, config);
  return (table, area) => {
    const isOwn = 'assigneeId' in table;
    if (!isOwn && !(area === 'sales' && 'personId' in table)) return null;
    // Naming those who don't count, rather than those who do, lets the index find unassigned rows.
    const outsiders = idsOf(colleagues.filter(({ role }) => !role || !hasArea(role, area)));
    const isUnassigned = sql`(assignee_id is null or assignee_id = any(${sql.param(outsiders)}::uuid[]))`;
    const mine = sql`assignee_id = ${memberOf(actor)?.id ?? null}`;
    const assigneeId = sql`case when not ${isUnassigned} then assignee_id end`;
    if (isOwn) return { assigneeId, matches: { mine, unassigned: isUnassigned } };
    const hasPerson = (condition: SQL): SQL => sql`person_id in (select id from people where ${condition})`;
    return {
      assigneeId: sql`(select ${assigneeId} from people where people.id = person_id)`,
      matches: { mine: hasPerson(mine), unassigned: hasPerson(isUnassigned) },
    };
  };
}
