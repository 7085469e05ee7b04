import { Router } from 'express';
import type { Clock } from '../../platform/clock';
import { robotsTxt, securityTxt, sitemap } from './crawler-files';
import type { Frontend } from './frontend';
import type { PageReader } from './page-data';
import { servePages } from './pages';

/** Everything that a browser or crawler reads outside `/api`. It needs no session and no body. */
export function siteRoutes(frontend: Frontend, clock: Clock, reader: PageReader): Router {
  const pages = servePages(frontend, reader);
  return Router()
    .use((req, _res, next) => {
      const isRead = req.method === 'GET' || req.method === 'HEAD';
      next(isRead && !/^\/api(\/|$)/i.test(req.path) ? undefined : 'router');
    })
    .use(frontend.files)
    .get('/sitemap.xml', async (_req, res) => {
      const { publicPaths } = await frontend.renderer();
      res.type('xml').send(sitemap(await reader.site(), publicPaths, await reader.listedPages()));
    })
    .get('/robots.txt', async (_req, res) => {
      res.type('text').send(robotsTxt(await reader.site()));
    })
    .get('/.well-known/security.txt', async (_req, res) => {
      res.type('text').send(securityTxt(await reader.site(), clock.now()));
    })
    .use(pages);
}
