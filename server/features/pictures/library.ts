import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type ListQuery, type pictureDescriptionForm, pictureFiles, pictures, type pictureView } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type * as z from 'zod';
import { idsOf } from '../../platform/bulk';
import type { Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import type { PictureUse } from '../../platform/declarations/declaration';
import { AppError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';
import { checkNotStale } from '../../platform/stale-edit';
import { makeCopies } from './copies';
import { findUses } from './uses';

declare module '../../platform/events' {
  interface Events {
    'picture.changed': { id: string; change: 'added' | 'described' | 'deleted' };
  }
}

type Row = typeof pictures.$inferSelect;
type View = z.input<typeof pictureView>;

const USES_NAMED = 3;
const IS_UNDESCRIBED = sql`not ${pictures.isDecorative} and ${pictures.altIt} = '' and ${pictures.altEn} = ''`;

async function withUses(ctx: Context, rows: Row[]): Promise<View[]> {
  const uses = await findUses(ctx, ctx.db, idsOf(rows));
  return rows.map((row) => ({ ...row, uses: uses.filter(({ pictureId }) => pictureId === row.id) }));
}

async function lockPicture(tx: Tx, id: string): Promise<Row> {
  return found(await tx.select().from(pictures).where(eq(pictures.id, id)).for('update'));
}

export async function listPictures(ctx: Context, query: ListQuery<'undescribed'>): Promise<Page<View>> {
  const filter = and(matchesSearch(pictures.searchText, query.q), query.status ? IS_UNDESCRIBED : undefined);
  const page = await readPage(ctx.db, pictures, filter, query);
  return { ...page, rows: await withUses(ctx, page.rows) };
}

export async function readPicture(ctx: Context, id: string): Promise<View> {
  return found(await withUses(ctx, await ctx.db.select().from(pictures).where(eq(pictures.id, id))));
}

/** A file that was uploaded before gives the picture that was made of it then. */
export async function addPicture(ctx: Context, { name, content }: Upload): Promise<View> {
  const hash = createHash('sha256').update(content).digest('hex');
  const isSame = eq(pictures.hash, hash);
  if ((await ctx.db.$count(pictures, isSame)) === 0) {
    const { files, ...size } = await makeCopies(content);
    const now = ctx.clock.now();
    await transaction(ctx.db, async (tx) => {
      const [added] = await tx
        .insert(pictures)
        .values({ hash, fileName: name, ...size, createdAt: now, updatedAt: now })
        .onConflictDoNothing()
        .returning();
      if (!added) return;
      await tx.insert(pictureFiles).values(files.map((file) => ({ ...file, pictureId: added.id })));
      await emit(tx, ctx, 'picture.changed', { id: added.id, change: 'added', at: now });
    });
  }
  return found(await withUses(ctx, await ctx.db.select().from(pictures).where(isSame)));
}

export async function describePicture(
  ctx: Context,
  id: string,
  { expected, ...description }: z.output<typeof pictureDescriptionForm>,
): Promise<View> {
  const rows = await transaction(ctx.db, async (tx) => {
    const before = await lockPicture(tx, id);
    checkNotStale(before, expected, description);
    if (isDeepStrictEqual(before, { ...before, ...description })) return [before];
    const change = { ...description, updatedAt: ctx.clock.now() };
    await emit(tx, ctx, 'picture.changed', { id, change: 'described', at: change.updatedAt });
    return tx.update(pictures).set(change).where(eq(pictures.id, id)).returning();
  });
  return only(await withUses(ctx, rows));
}

function inUse(uses: PictureUse[]): AppError {
  const places = (language: 'it' | 'en'): string =>
    [...uses.slice(0, USES_NAMED).map(({ label }) => label[language]), ...(uses.length > USES_NAMED ? ['…'] : [])].join(
      '; ',
    );
  return new AppError('conflict', {
    it: `L’immagine è in uso (${places('it')}). Toglila da lì prima di eliminarla.`,
    en: `The picture is in use (${places('en')}). Take it out there before deleting it.`,
  });
}

/** The lock waits for a save that is putting the picture to use, so that the check sees it. */
export function deletePicture(ctx: Context, id: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    await lockPicture(tx, id);
    const uses = await findUses(ctx, tx, [id]);
    if (uses.length > 0) throw inUse(uses);
    await tx.delete(pictures).where(eq(pictures.id, id));
    await emit(tx, ctx, 'picture.changed', { id, change: 'deleted', at: ctx.clock.now() });
  });
}
