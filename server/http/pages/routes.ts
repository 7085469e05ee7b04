import { ARTICLES_PATH, FEED_PATH } from '@shared/rules/articles';
import { LANGUAGES, localizedPath, splitLanguage } from '@shared/rules/language';
import { JOB_FEED_PATH } from '@shared/rules/screening';
import type { Position } from '@shared/schema';
import { type Response, Router } from 'express';
import type { Clock } from '../../platform/clock';
import { sha256 } from '../../platform/secrets';
import { robotsTxt, securityTxt, sitemap } from './crawler-files';
import { atomFeed, type FeedEntry, feedSource } from './feed';
import type { Frontend } from './frontend';
import { jobFeed } from './job-feed';
import type { PageReader } from './page-data';
import { servePages } from './pages';

function sendFeed(res: Response, type: string, feed: string): void {
  res
    .set({ 'Cache-Control': 'no-cache', ETag: `"${sha256(feed)}"` })
    .type(type)
    .send(feed);
}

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
      // The index of articles is listed by its source, in the languages that have any.
      const fixed = publicPaths.filter((path) => path !== ARTICLES_PATH);
      res.type('xml').send(sitemap(await reader.site(), fixed, await reader.listedPages()));
    })
    .get(
      LANGUAGES.map((language) => localizedPath(FEED_PATH, language)),
      async (req, res) => {
        const { language } = splitLanguage(req.path.toLowerCase());
        const entries = (await reader.get(feedSource(language))) as FeedEntry[];
        sendFeed(res, 'application/atom+xml', atomFeed(await reader.site(), language, entries));
      },
    )
    .get(JOB_FEED_PATH, async (_req, res) => {
      const feed = jobFeed(await reader.site(), (await reader.get('/api/job-positions')) as Position[]);
      sendFeed(res, 'xml', feed);
    })
    .get('/robots.txt', async (_req, res) => {
      res.type('text').send(robotsTxt(await reader.site()));
    })
    .get('/.well-known/security.txt', async (_req, res) => {
      res.type('text').send(securityTxt(await reader.site(), clock.now()));
    })
    .use(pages);
}
