import { people } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Member } from '../platform/actor';
import type { Context } from '../platform/context';
import type { Queryable } from '../platform/database';
import { listMembers } from '../platform/members';

/** A sales request or an offer, which goes with its person, or an application, which is assigned by itself. */
export type Assignable = { personId: string | null } | { assigneeId: string | null };

/** Who looks after this request or offer. Null when nobody does, or when that member has left or lost its area. */
export async function assigneeOf(db: Queryable, ctx: Context, row: Assignable): Promise<Member | null> {
  if ('personId' in row) return row.personId ? assigneeOfPerson(db, ctx, row.personId) : null;
  return (await listMembers(db, ctx.config, 'hiring')).find(({ id }) => id === row.assigneeId) ?? null;
}

export async function assigneeOfPerson(db: Queryable, { config }: Context, personId: string): Promise<Member | null> {
  const [person] = await db.select({ assigneeId: people.assigneeId }).from(people).where(eq(people.id, personId));
  return (await listMembers(db, config, 'sales')).find(({ id }) => id === person?.assigneeId) ?? null;
}
