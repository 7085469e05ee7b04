import { MIB } from '@shared/rules/limits';
import { LRUCache } from 'lru-cache';
import { createConcurrencyLimit } from '../../http/concurrency-limit';
import type { Context } from '../../platform/context';
import { orIfUnavailable } from '../../platform/database';
import { readCopy } from '../../platform/pictures';
import { findUses } from './uses';

const CACHE_BYTES = 24 * MIB;
const CACHED_PICTURES = 5000;
/** How long a picture is still served after its last public use has gone. */
const RECHECK_MS = 3000;

export type PublicPictures = {
  isPublic(id: string): Promise<boolean>;
  read(id: string, width: number): Promise<Buffer>;
};

/** Keeps what visitors ask for in memory, so that a page keeps its pictures while the database is away. */
export function publicPictures(ctx: Context): PublicPictures {
  const limit = createConcurrencyLimit();
  const lastPublicAt = new LRUCache<string, number>({ max: CACHED_PICTURES });
  const copies = new LRUCache<string, Buffer>({ maxSize: CACHE_BYTES, sizeCalculation: ({ length }) => length });

  async function check(id: string, now: number): Promise<boolean> {
    const isPublic = (await findUses(ctx, ctx.db, [id])).some((use) => use.isPublic);
    if (isPublic) lastPublicAt.set(id, now);
    else lastPublicAt.delete(id);
    return isPublic;
  }

  return {
    async isPublic(id) {
      const now = ctx.clock.now().getTime();
      const last = lastPublicAt.get(id);
      if (last === undefined) return limit(() => check(id, now));
      if (Math.abs(now - last) < RECHECK_MS) return true;
      // The calls that arrive meanwhile don't check too.
      lastPublicAt.set(id, now);
      return orIfUnavailable(
        limit(() => check(id, now)),
        async () => true,
      );
    },
    async read(id, width) {
      const key = `${id}/${width}`;
      const content = copies.get(key) ?? (await limit(() => readCopy(ctx.db, id, width)));
      copies.set(key, content);
      return content;
    },
  };
}
