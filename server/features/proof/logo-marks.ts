import { MAX_PROOF_ITEMS } from '@shared/rules/proof';
import { customerLogos, pictureFiles } from '@shared/schema';
import { and, desc, eq, lte } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context';
import { found } from '../../platform/errors';
import { drawLogoMark } from './draw-logo-mark';

/** The widest copy that a mark is drawn from. Every picture has one no wider. */
const SOURCE_WIDTH = 800;

/** Reads the marks of the pictures that are customers' logos now. Each is drawn once, and kept in memory. */
export function logoMarks({ db }: Context): (pictureId: string) => Promise<Buffer> {
  const marks = new LRUCache<string, Buffer>({
    max: MAX_PROOF_ITEMS,
    async fetchMethod(pictureId): Promise<Buffer> {
      const isSource = and(eq(pictureFiles.pictureId, pictureId), lte(pictureFiles.width, SOURCE_WIDTH));
      const copies = await db.select().from(pictureFiles).where(isSource).orderBy(desc(pictureFiles.width)).limit(1);
      return drawLogoMark(found(copies).content);
    },
  });
  return async (pictureId) => {
    found(await db.select({ id: customerLogos.id }).from(customerLogos).where(eq(customerLogos.pictureId, pictureId)));
    return marks.forceFetch(pictureId);
  };
}
