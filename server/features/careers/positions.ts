import { randomUUID } from 'node:crypto';
import type { PositionState } from '@shared/rules/careers';
import {
  type Created,
  jobPositions,
  type ListQuery,
  type Position,
  type PositionEditForm,
  type PositionForm,
  type PositionTally,
} from '@shared/schema';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';
import { checkNotStale } from '../../platform/stale-edit';
import { withTallies } from './screening';

export function isOpen(now: Date): SQL<boolean> {
  const { isActive, publishDate, expiryDate } = jobPositions;
  return sql`(${isActive} and ${publishDate} <= ${now} and (${expiryDate} is null or ${expiryDate} >= ${now}))`;
}

function slugOf(title: string, id: string): string {
  const words =
    title
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .slice(0, 80)
      .match(/[a-z\d]+/g) ?? [];
  return [...words, id.slice(0, 8)].join('-');
}

export function listOpenPositions({ db, clock }: Context): Promise<Position[]> {
  return db
    .select()
    .from(jobPositions)
    .where(isOpen(clock.now()))
    .orderBy(desc(jobPositions.publishDate), jobPositions.id);
}

export async function readOpenPosition({ db, clock }: Context, slug: string): Promise<Position> {
  const { position, open } = found(
    await db
      .select({ position: jobPositions, open: isOpen(clock.now()) })
      .from(jobPositions)
      .where(eq(jobPositions.slug, slug)),
  );
  if (open) return position;
  throw new AppError('gone', { it: 'Questa posizione è chiusa.', en: 'This position is closed.' });
}

function inState(state: PositionState, now: Date): SQL {
  const { isActive, expiryDate } = jobPositions;
  const current = sql`case when not ${isActive} then 'inactive' when ${expiryDate} < ${now} then 'expired' else 'active' end`;
  return eq(current, state);
}

export async function listPositions(
  { db, clock }: Context,
  query: ListQuery<PositionState>,
): Promise<Page<Position & PositionTally>> {
  const byStatus = query.status ? inState(query.status, clock.now()) : undefined;
  const page = await readPage(db, jobPositions, and(byStatus, matchesSearch(jobPositions.searchText, query.q)), query);
  return { ...page, rows: await withTallies(db, page.rows) };
}

export async function readPosition({ db }: Context, id: string): Promise<Position> {
  return found(await db.select().from(jobPositions).where(eq(jobPositions.id, id)));
}

export async function createPosition(ctx: Context, caller: Caller, form: PositionForm): Promise<Position> {
  const { id } = await createIdempotently(ctx, caller, async (tx): Promise<Created> => {
    const [id, now] = [randomUUID(), ctx.clock.now()];
    await tx
      .insert(jobPositions)
      .values({ ...form, id, slug: slugOf(form.title, id), publishDate: now, createdAt: now, updatedAt: now });
    return { id };
  });
  return readPosition(ctx, id);
}

export function changePosition(
  { db, clock }: Context,
  id: string,
  { expected, ...changes }: Partial<PositionEditForm & { isActive: boolean }>,
): Promise<Position> {
  return transaction(db, async (tx) => {
    const isIt = eq(jobPositions.id, id);
    checkNotStale(found(await tx.select().from(jobPositions).where(isIt).for('no key update')), expected, changes);
    return found(
      await tx
        .update(jobPositions)
        .set({ ...changes, updatedAt: clock.now() })
        .where(isIt)
        .returning(),
    );
  });
}

/** Its applications stay, each with the title that it applied for. */
export async function deletePosition({ db }: Context, id: string): Promise<void> {
  found(await db.delete(jobPositions).where(eq(jobPositions.id, id)).returning({ id: jobPositions.id }));
}
