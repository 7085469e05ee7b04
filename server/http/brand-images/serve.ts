import { isDeepStrictEqual } from 'node:util';
import { LANGUAGES, localizedPath, splitLanguage } from '@shared/rules/language';
import { MIB } from '@shared/rules/limits';
import type { PageData, PageHead } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import { type Response, Router } from 'express';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { readLogoPng } from '../../platform/logo';
import { readCopy } from '../../platform/pictures';
import { createConcurrencyLimit } from '../concurrency-limit';
import type { Frontend } from '../pages/frontend';
import type { PageReader } from '../pages/page-data';
import { PREVIEW_PATH, PREVIEW_SIZE, previewAddress, versionOf } from './addresses';
import type { Brand } from './look';

const CACHE_BYTES = 8 * MIB;
const CACHED_HEADS = 50;

function send(res: Response, type: string, content: Buffer): void {
  // Other sites and webmail show these.
  res.set({ 'Cache-Control': 'public, max-age=86400', 'Cross-Origin-Resource-Policy': 'cross-origin' });
  res.type(type).send(content);
}

/** The icons and link previews, drawn when first asked for. The modules that draw load native code, so they wait too. */
export function brandImages({ db }: Context, frontend: Frontend, reader: PageReader): Router {
  const limit = createConcurrencyLimit();
  const heads = new LRUCache<string, { data: PageData; head: PageHead }>({ max: CACHED_HEADS });
  const images = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: draw }) => limit(draw),
  });
  const drawOnce = (key: string, draw: () => Promise<Buffer>): Promise<Buffer> =>
    images.forceFetch(key, { context: draw });

  async function brandOf({ company, logo }: Site): Promise<Brand> {
    const png = logo.image && (await readLogoPng(db));
    return { name: company.brand, logo: png && { ...logo, png } };
  }

  /** The head of a page that visitors can open now. */
  async function headOf(page: string): Promise<PageHead> {
    const renderer = await frontend.renderer();
    const { language, path } = splitLanguage(page);
    const plan = renderer.planPage(path, language);
    const data = plan.isKnown && !plan.isPrivate && (await reader.read(plan.reads));
    if (!data) throw new AppError('not_found');
    const known = heads.get(page);
    const { head } =
      known && isDeepStrictEqual(known.data, data)
        ? known
        : await limit(() => renderer.render(path, language, JSON.parse(JSON.stringify(data))));
    heads.set(page, { data, head });
    if (head.status) throw new AppError('not_found');
    return head;
  }

  async function drawPreview(site: Site, { title, coverId }: PageHead): Promise<Buffer> {
    const { drawCover, drawTitleCard } = await import('./preview');
    if (coverId) return drawCover(await readCopy(db, coverId, PREVIEW_SIZE.width));
    const suffix = ` | ${site.company.brand}`;
    const ownTitle = title.endsWith(suffix) ? title.slice(0, -suffix.length) : title;
    return drawTitleCard(await brandOf(site), ownTitle, new URL(site.publicUrl).host);
  }

  const router = Router()
    .get(PREVIEW_PATH, async (req, res) => {
      const { page } = req.query;
      if (typeof page !== 'string' || !/^\/[a-z\d/-]{0,300}$/.test(page)) throw new AppError('not_found');
      const [site, head] = [await reader.site(), await headOf(page)];
      send(res, 'jpeg', await drawOnce(versionOf(site, head), () => drawPreview(site, head)));
    })
    // With no logo, both icons are files of the build.
    .get('/favicon.ico', async (_req, res, next) => {
      const site = await reader.site();
      if (!site.logo.image) return next();
      const { drawIcon, ico } = await import('./icon');
      send(
        res,
        'ico',
        ico(await drawOnce(`tab ${versionOf(site)}`, async () => drawIcon(await brandOf(site), 48, 4)), 48),
      );
    })
    .get('/apple-touch-icon.png', async (_req, res, next) => {
      const site = await reader.site();
      if (!site.logo.image) return next();
      const { drawIcon } = await import('./icon');
      send(res, 'png', await drawOnce(`touch ${versionOf(site)}`, async () => drawIcon(await brandOf(site), 180, 28)));
    });

  // Links that were shared under earlier releases point here.
  for (const language of LANGUAGES) {
    router.get(`/share-${language}.png`, async (_req, res) => {
      const home = localizedPath('/', language);
      res.redirect(previewAddress(await reader.site(), home, await headOf(home)));
    });
  }
  return router;
}
