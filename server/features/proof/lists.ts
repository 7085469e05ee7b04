import type { Localized } from '@shared/rules/language';
import { MAX_PROOF_ITEMS, type ProofList } from '@shared/rules/proof';
import { customerLogos, type Expected, pictures, profiles, quotations } from '@shared/schema';
import { and, eq, ne } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { advisoryLock, type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';

declare module '../../platform/events' {
  interface Events {
    'proof.changed': { list: ProofList; id: string };
  }
}

const TABLES = { profiles, 'customer-logos': customerLogos, quotations };

export type Item<List extends ProofList> = (typeof TABLES)[List]['$inferSelect'];
/** The fields that need more than storing. A form's other fields are columns of its table. */
export type Fields = { name: string; pictureId?: string | null; isBookingFace?: boolean };

const FULL: Localized = {
  it: `L’elenco può avere al massimo ${MAX_PROOF_ITEMS} voci: eliminane una.`,
  en: `The list holds at most ${MAX_PROOF_ITEMS} entries: delete one first.`,
};
const PICTURE_GONE: Localized = {
  it: 'L’immagine scelta è stata eliminata: scegline un’altra.',
  en: 'The chosen picture has been deleted: choose another.',
};

export async function listItems<List extends ProofList>(db: Queryable, list: List): Promise<Item<List>[]> {
  const table = TABLES[list as ProofList];
  return (await db.select().from(table).orderBy(table.position, table.id)) as Item<List>[];
}

async function readItem<List extends ProofList>(db: Queryable, list: List, id: string): Promise<Item<List>> {
  return found((await listItems(db, list)).filter((item) => item.id === id));
}

/** Holds the picture until the item refers to it, and takes the booking dialog from whoever had it. */
async function makeWayFor(tx: Tx, { pictureId, isBookingFace }: Fields, id?: string): Promise<void> {
  if (pictureId) {
    const held = await tx.select({ id: pictures.id }).from(pictures).where(eq(pictures.id, pictureId)).for('key share');
    if (held.length === 0) throw new AppError('conflict', PICTURE_GONE);
  }
  if (isBookingFace) {
    const isAnother = and(eq(profiles.isBookingFace, true), id ? ne(profiles.id, id) : undefined);
    await tx.update(profiles).set({ isBookingFace: false }).where(isAnother);
  }
}

export async function addItem<List extends ProofList>(
  ctx: Context,
  caller: Caller,
  list: List,
  fields: Fields,
): Promise<Item<List>> {
  const table = TABLES[list as ProofList];
  const { id } = await createIdempotently(ctx, caller, async (tx) => {
    await advisoryLock(tx, list);
    const items = await listItems(tx, list);
    if (items.length >= MAX_PROOF_ITEMS) throw new AppError('conflict', FULL);
    await makeWayFor(tx, fields);
    const now = ctx.clock.now();
    const row = { ...fields, position: (items.at(-1)?.position ?? -1) + 1, createdAt: now, updatedAt: now };
    const added = found(await tx.insert(table).values(row).returning({ id: table.id }));
    await emit(tx, ctx, 'proof.changed', { list, id: added.id, at: now });
    return added;
  });
  return readItem(ctx.db, list, id);
}

/** Runs a change to an item that exists, one at a time for each list. */
function changing<Result>(
  ctx: Context,
  list: ProofList,
  id: string,
  change: (tx: Tx, item: object) => Promise<Result>,
): Promise<Result> {
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, list);
    const result = await change(tx, await readItem(tx, list, id));
    await emit(tx, ctx, 'proof.changed', { list, id, at: ctx.clock.now() });
    return result;
  });
}

export function editItem<List extends ProofList>(
  ctx: Context,
  list: List,
  id: string,
  { expected, ...fields }: Fields & { expected?: Expected },
): Promise<Item<List>> {
  const table = TABLES[list as ProofList];
  return changing(ctx, list, id, async (tx, item) => {
    checkNotStale(item, expected, fields);
    await makeWayFor(tx, fields, id);
    await tx
      .update(table)
      .set({ ...fields, updatedAt: ctx.clock.now() })
      .where(eq(table.id, id));
    return readItem(tx, list, id);
  });
}

/** Puts an item at a position, counted from 0, and answers the whole list. */
export function moveItem<List extends ProofList>(
  ctx: Context,
  list: List,
  id: string,
  to: number,
): Promise<Item<List>[]> {
  const table = TABLES[list as ProofList];
  return changing(ctx, list, id, async (tx) => {
    const order = (await listItems(tx, list)).map((item) => item.id).filter((other) => other !== id);
    order.splice(to, 0, id);
    for (const [position, each] of order.entries()) await tx.update(table).set({ position }).where(eq(table.id, each));
    return listItems(tx, list);
  });
}

export async function deleteItem(ctx: Context, list: ProofList, id: string): Promise<void> {
  const table = TABLES[list];
  await changing(ctx, list, id, (tx) => tx.delete(table).where(eq(table.id, id)));
}
