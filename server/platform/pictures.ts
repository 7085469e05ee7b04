import { createHmac, timingSafeEqual } from 'node:crypto';
import { HOUR_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { type PictureRef, pictureRef } from '@shared/rules/pictures';
import { pictureFiles, pictures } from '@shared/schema';
import { desc, eq, sql } from 'drizzle-orm';
import { isAmong } from './bulk';
import type { Context } from './context';
import type { Queryable } from './database';
import { found } from './errors';

type Ids = (string | null | undefined)[];

/** The pictures that exist among these, by id. */
export async function pictureRefs(db: Queryable, ids: Ids, language: Language): Promise<Map<string, PictureRef>> {
  const wanted = ids.filter((id) => typeof id === 'string');
  if (wanted.length === 0) return new Map();
  const rows = await db.select().from(pictures).where(isAmong(pictures.id, wanted));
  return new Map(rows.map((row) => [row.id, pictureRef(row, language)]));
}

/** The narrowest copy that is at least this wide, or else the widest. */
export async function readCopy(db: Queryable, id: string, width: number): Promise<Buffer> {
  const copies = await db
    .select({ content: pictureFiles.content })
    .from(pictureFiles)
    .where(eq(pictureFiles.pictureId, id))
    .orderBy(sql`case when ${pictureFiles.width} >= ${width} then ${pictureFiles.width} end`, desc(pictureFiles.width))
    .limit(1);
  return found(copies).content;
}

const hourOf = ({ clock }: Context): number => Math.floor(clock.now().getTime() / HOUR_MS);
const passOf = ({ secret }: Context, id: string, hour: number): string =>
  createHmac('sha256', secret).update(`picture ${id} ${hour}`).digest('hex').slice(0, 32);

/** For a private preview: each picture comes with a pass that shows it to anyone for one to two hours. */
export async function previewPictureRefs(ctx: Context, ids: Ids, language: Language): Promise<Map<string, PictureRef>> {
  const refs = await pictureRefs(ctx.db, ids, language);
  for (const ref of refs.values()) ref.pass = passOf(ctx, ref.id, hourOf(ctx));
  return refs;
}

export function isValidPass(ctx: Context, id: string, pass: string): boolean {
  const given = Buffer.from(pass);
  return [hourOf(ctx), hourOf(ctx) - 1]
    .map((hour) => Buffer.from(passOf(ctx, id, hour)))
    .some((valid) => valid.length === given.length && timingSafeEqual(valid, given));
}
