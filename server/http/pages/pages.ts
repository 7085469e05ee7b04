import { type Language, localizedPath, splitLanguage } from '@shared/rules/language';
import type { PageData, PagePlan, Renderer } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import type { Request, RequestHandler, Response } from 'express';
import { htmlDocument } from './document';
import { bestEncoding } from './encoding';
import type { Frontend } from './frontend';
import { createPageCache, type PackedPage } from './page-cache';
import type { PageReader } from './page-data';

/** Every unknown address shares this one's page, so that none can grow the cache. */
const NOT_FOUND_PATH = '/404';

function send(req: Request, res: Response, { status, etag, bodies }: PackedPage): void {
  const encoding = bestEncoding(req);
  res.status(status).set({ 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding', ETag: etag });
  if (encoding !== 'identity') res.setHeader('Content-Encoding', encoding);
  res.setHeader('Content-Type', 'text/html; charset=utf-8').send(bodies[encoding]);
}

/** `/soc/` and `/SOC` lead to `/soc`. */
function tidyAddress(req: Request, renderer: Renderer): string | null {
  const { language, path } = splitLanguage(req.path.toLowerCase().replace(/(?<=.)\/$/, ''));
  const tidy = localizedPath(path, language);
  return tidy !== req.path && renderer.planPage(path, language).isKnown ? tidy + req.url.slice(req.path.length) : null;
}

export function servePages(frontend: Frontend, reader: PageReader): RequestHandler {
  const caches = new WeakMap<Renderer, ReturnType<typeof createPageCache>>();

  function pageFor(
    renderer: Renderer,
    plan: PagePlan,
    path: string,
    language: Language,
    data: PageData,
  ): Promise<PackedPage> {
    // In development each edit brings a new renderer, and with it an empty cache.
    const cache = caches.get(renderer) ?? createPageCache();
    caches.set(renderer, cache);
    return cache(`${language} ${plan.isPrivate ? plan.source : path}`, data, async () => {
      // The browser gets dates as strings, and so must the render that it will hydrate.
      const json: PageData = JSON.parse(JSON.stringify(data));
      const content = plan.isPrivate ? null : await renderer.render(path, language, json);
      const assets = await frontend.assetsOf(plan.source, language);
      const html = htmlDocument({ site: data['/api/site'] as Site, path, language, data, assets, content });
      return { status: content?.head.status ?? 200, html };
    });
  }

  return async (req, res) => {
    const renderer = await frontend.renderer();
    const { language, path } = splitLanguage(req.path);
    const plan = renderer.planPage(path, language);
    const data = plan.isKnown && req.path !== '/en/' ? await reader.read(plan.reads) : null;
    if (data) {
      if (plan.isPrivate) res.setHeader('X-Robots-Tag', 'noindex');
      return send(req, res, await pageFor(renderer, plan, path, language, data));
    }

    const tidy = tidyAddress(req, renderer);
    if (tidy) return res.redirect(301, tidy);
    const moved = plan.isKnown && (await reader.movedTo(plan.reads));
    // An address may be taken back, and a browser that remembered the redirect would then go round in a circle.
    if (moved) return res.set('Cache-Control', 'no-cache').redirect(301, moved + req.url.slice(req.path.length));
    const notFound = renderer.planPage(NOT_FOUND_PATH, language);
    const common = await reader.read(notFound.reads);
    if (!common) throw new Error(`No feature declares one of the page data ${notFound.reads.join(', ')}`);
    send(req, res, await pageFor(renderer, notFound, NOT_FOUND_PATH, language, common));
  };
}
