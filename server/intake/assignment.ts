import type { Language } from '@shared/rules/language';
import { isSalesKind, REQUEST_KINDS, REQUESTS, type RequestKind, type SalesKind } from '@shared/rules/requests';
import { hasArea, type Role } from '@shared/rules/roles';
import {
  type Assignment,
  type AssignmentForm,
  type BulkResult,
  type Expected,
  people,
  REQUEST_TABLES,
} from '@shared/schema';
import { eq, sql } from 'drizzle-orm';
import { type Member, memberOf } from '../platform/actor';
import { idsOf, isAmong } from '../platform/bulk';
import type { Context } from '../platform/context';
import { type Tx, transaction } from '../platform/database';
import { AppError, fieldError, found } from '../platform/errors';
import { emit } from '../platform/events';
import { listMembers } from '../platform/members';
import { checkNotStale } from '../platform/stale-edit';
import { assigneeOf, currentAssignee } from './assignees';
import { dropUnsentNotices, notifyAssignee, type Work } from './assignment-notice';
import { changeInBulk } from './bulk';
import { lockPeople, lockSenders } from './people';
import { type RequestTable, readRequest } from './requests';

/** What an assignment is asked from: a person's page, or a request. */
type Origin = RequestKind | 'person';

/** What keeps an assignee: a person, for all that is theirs, or a request that has no person. */
type Holder = Exclude<Origin, SalesKind>;

const holderOf = (origin: Origin): Holder => (origin === 'person' || isSalesKind(origin) ? 'person' : origin);
const tableOf = (holder: Holder) => (holder === 'person' ? people : REQUEST_TABLES[holder]);
const areaOf = (origin: Origin): Work['area'] => (origin === 'person' ? 'sales' : REQUESTS[origin].area);

/** By each id that exists, the id of what keeps its assignee. That is null for spam, which has no person. */
async function findHolders(tx: Tx, origin: Origin, ids: string[]): Promise<Map<string, string | null>> {
  if (origin !== 'person') await lockSenders(tx, origin, ids);
  const table: RequestTable | typeof people = origin === 'person' ? people : REQUEST_TABLES[origin];
  const holderId = 'personId' in table ? table.personId : table.id;
  const rows = await tx.select({ id: table.id, holderId }).from(table).where(isAmong(table.id, ids));
  return new Map(rows.map((row) => [row.id, row.holderId]));
}

type Batch = {
  /** Adds one id to the batch, or throws the reason why it can't be assigned. */
  accept(id: string, expected?: Expected): Promise<void>;
  save(): Promise<void>;
};

/** Locks what these ids lead to. One batch is one notice, however many it assigns. */
async function openBatch(tx: Tx, ctx: Context, origin: Origin, ids: string[], to: string | null): Promise<Batch> {
  const [kind, area] = [holderOf(origin), areaOf(origin)];
  const table = tableOf(kind);
  const holderIds = await findHolders(tx, origin, ids);
  const { id, firstName, lastName, assigneeId } = table;
  const holders = await tx
    .select({ id, firstName, lastName, assigneeId })
    .from(table)
    .where(isAmong(id, holderIds.values()))
    .orderBy(id)
    .for('no key update');
  const team = await listMembers(tx, ctx.config, area);
  const assignee = currentAssignee(team, to);
  if (to && !assignee) {
    throw fieldError('invalid', 'assigneeId', {
      it: 'scegli una persona del team che abbia accesso a questa sezione',
      en: 'choose a team member who has access to this section',
    });
  }

  const changed = new Map<string, Work & { from: string | null }>();
  return {
    async accept(originId, expected): Promise<void> {
      const holderId = holderIds.get(originId);
      if (holderId === null) {
        throw new AppError('conflict', {
          it: 'La richiesta è tra lo spam: ripristinala prima di assegnarla.',
          en: 'This request is in spam: restore it before assigning it.',
        });
      }
      const holder = found(holders.filter((row) => row.id === holderId));
      const from = currentAssignee(team, holder.assigneeId)?.id ?? null;
      checkNotStale({ assigneeId: from }, expected, { assigneeId: to });
      if (from !== to) changed.set(holder.id, { ...holder, kind, area, from });
    },
    async save(): Promise<void> {
      const work = [...changed.values()];
      if (work.length === 0) return;
      // No date moves: sharing out old leads must not put off their retention.
      await tx
        .update(table)
        .set({ assigneeId: to })
        .where(isAmong(id, idsOf(work)));
      const at = ctx.clock.now();
      for (const each of work) await emit(tx, ctx, 'work.assigned', { kind, id: each.id, from: each.from, to, at });
      await dropUnsentNotices(tx, idsOf(work), at);
      if (assignee && assignee.id !== memberOf(ctx.actor)?.id) await notifyAssignee(tx, ctx, assignee, work, origin);
    },
  };
}

export async function readAssignment(ctx: Context, origin: Origin, id: string): Promise<Assignment> {
  const { db } = ctx;
  const row =
    origin === 'person'
      ? found(await db.select({ personId: people.id }).from(people).where(eq(people.id, id)))
      : await readRequest(db, origin, id);
  return { assigneeId: (await assigneeOf(db, ctx, row))?.id ?? null };
}

export function assign(ctx: Context, origin: Origin, id: string, form: AssignmentForm): Promise<Assignment> {
  return transaction(ctx.db, async (tx) => {
    const batch = await openBatch(tx, ctx, origin, [id], form.assigneeId);
    await batch.accept(id, form.expected);
    await batch.save();
    return { assigneeId: form.assigneeId };
  });
}

type BulkAssignment = Assignment & { ids: string[]; expectedById?: Record<string, Expected | undefined> };

export function assignInBulk(
  ctx: Context,
  kind: RequestKind,
  { ids, assigneeId, expectedById }: BulkAssignment,
  language: Language,
): Promise<BulkResult> {
  return transaction(ctx.db, async (tx) => {
    const batch = await openBatch(tx, ctx, kind, ids, assigneeId);
    const result = await changeInBulk(ids, language, (id) => {
      const read = expectedById?.[id];
      return batch.accept(id, read && 'assigneeId' in read ? { assigneeId: read.assigneeId } : undefined);
    });
    await batch.save();
    return result;
  });
}

/**
 * Frees the work that a member can't do in their new role, or with none. It counts as unassigned in any case, but
 * would be theirs again if they came back. Each record's history says that it was freed.
 */
export async function releaseWork(tx: Tx, ctx: Context, { id }: Member, role: Role | null): Promise<void> {
  for (const holder of new Set(REQUEST_KINDS.map(holderOf))) {
    if (role && hasArea(role, areaOf(holder))) continue;
    if (holder === 'person') await lockPeople(tx, sql`select id from people where assignee_id = ${id}`);
    const table = tableOf(holder);
    const freed = await tx
      .update(table)
      .set({ assigneeId: null })
      .where(eq(table.assigneeId, id))
      .returning({ id: table.id });
    const at = ctx.clock.now();
    for (const each of freed)
      await emit(tx, ctx, 'work.assigned', { kind: holder, id: each.id, from: id, to: null, at });
  }
}
