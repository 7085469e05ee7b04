import { createHash } from 'node:crypto';
import { isDeepStrictEqual, promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { PageData } from '@shared/rules/pages';
import type { Encoding } from './encoding';

export type PackedPage = { status: number; etag: string; bodies: Record<Encoding, Buffer> };
type Render = () => Promise<{ status: number; html: string }>;
type PageCache = (key: string, data: PageData, render: Render) => Promise<PackedPage>;

async function pack(render: Render): Promise<PackedPage> {
  const { status, html } = await render();
  const identity = Buffer.from(html);
  const [br, zipped] = await Promise.all([promisify(brotliCompress)(identity), promisify(gzip)(identity)]);
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 27)}"`;
  return { status, etag, bodies: { br, gzip: zipped, identity } };
}

/** Keeps each page compressed, until the data that it was rendered from changes. */
export function createPageCache(): PageCache {
  const entries = new Map<string, { data: PageData; page: Promise<PackedPage> }>();
  return (key, data, render) => {
    const known = entries.get(key);
    if (known && isDeepStrictEqual(known.data, data)) {
      // Holding the newest objects makes the next comparison one of identity.
      known.data = data;
      return known.page;
    }
    const page = pack(render);
    entries.set(key, { data, page });
    page.catch(() => entries.delete(key));
    return page;
  };
}
