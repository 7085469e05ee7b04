import { createHash } from 'node:crypto';
import { isDeepStrictEqual, promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { PageData } from '@shared/rules/pages';
import { LRUCache } from 'lru-cache';
import type { Encoding } from './encoding';

export type PackedPage = { status: number; etag: string; bodies: Record<Encoding, Buffer> };
type Render = () => Promise<{ status: number; html: string }>;
type PageCache = (key: string, data: PageData, render: Render) => Promise<PackedPage>;

const MAX_BYTES = 32 * 1024 * 1024;
/** What a page counts for until it has been rendered. */
const TYPICAL_BYTES = 150_000;

/** The default, 11, saves a tenth of the bytes for ten times the work, which a crawler would ask for on every article. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } };

async function pack(render: Render): Promise<PackedPage> {
  const { status, html } = await render();
  const identity = Buffer.from(html);
  const [br, zipped] = await Promise.all([promisify(brotliCompress)(identity, BROTLI), promisify(gzip)(identity)]);
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 27)}"`;
  return { status, etag, bodies: { br, gzip: zipped, identity } };
}

/** Keeps the pages in recent use compressed, each until the data that it was rendered from changes. */
export function createPageCache(): PageCache {
  const entries = new LRUCache<string, { data: PageData; page: Promise<PackedPage> }>({ maxSize: MAX_BYTES });
  return (key, data, render) => {
    const known = entries.get(key);
    if (known && isDeepStrictEqual(known.data, data)) {
      // Holding the newest objects makes the next comparison one of identity.
      known.data = data;
      return known.page;
    }
    const page = pack(render);
    entries.set(key, { data, page }, { size: TYPICAL_BYTES });
    page.then(
      ({ bodies }) => {
        // Half as much again for the compressed copies and the data. The cache notes a new size only with a new value.
        const size = Math.ceil(bodies.identity.length * 1.5);
        if (entries.peek(key)?.page === page) entries.set(key, { data, page }, { size });
      },
      () => entries.delete(key),
    );
    return page;
  };
}
