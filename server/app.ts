import express, { type Express } from 'express';
import { FEATURES } from './features';
import { brandImages } from './http/brand-images/serve';
import { errorHandler } from './http/error-handler';
import type { AppParts, Feature } from './http/feature';
import { securityHeaders } from './http/headers';
import { builtFrontend, type Frontend } from './http/pages/frontend';
import { pageReader } from './http/pages/page-data';
import { previewRoute } from './http/pages/preview';
import { siteRoutes } from './http/pages/routes';
import { requestLog } from './http/request-log';
import type { Route } from './http/route';
import { createRouter } from './http/router';
import { createSessions } from './http/session';
import type { Context } from './platform/context';
import type { Job } from './platform/jobs/job';
import { startWorker, type Worker } from './platform/jobs/worker';

export type App = {
  handler: Express;
  routes: Route[];
  jobs: Job[];
  /** Starts the work that no request asks for. */
  start(): Promise<void>;
  stop(): Promise<void>;
};

export async function createApp(ctx: Context, frontend: Frontend = builtFrontend()): Promise<App> {
  const features: readonly Feature[] = FEATURES;
  const sessions = createSessions(ctx);
  const pages = pageReader(features.flatMap((feature) => feature.pageData?.(ctx) ?? []));
  const stops: (() => Promise<unknown>)[] = [];
  const parts: AppParts = { ctx, sessions, pages, allRoutes: () => routes, onStop: (stop) => stops.push(stop) };
  const routes: Route[] = features.flatMap((feature) =>
    typeof feature.routes === 'function' ? feature.routes(parts) : (feature.routes ?? []),
  );
  const jobs = features.flatMap((feature) => feature.jobs ?? []);
  const guards = features.flatMap((feature) => feature.guard ?? []);
  let workers: Worker[] = [];

  const handler = express();
  handler.disable('x-powered-by');
  handler.disable('etag');
  handler.set('trust proxy', ctx.config.trustProxy);
  // PUBLIC_URL says whether visitors are on https, so the Secure cookie doesn't hang on what a proxy forwards.
  Object.defineProperty(handler.request, 'secure', { value: ctx.config.isHttps });

  handler.use(securityHeaders(ctx.config));
  handler.use(brandImages(ctx, frontend, pages));
  handler.use(previewRoute(ctx, frontend, sessions.middleware));
  handler.use(siteRoutes(frontend, ctx.clock, pages));
  handler.use('/api', requestLog(ctx.log));
  handler.use(createRouter(ctx, routes, sessions.middleware, guards));
  handler.use(errorHandler(ctx.log));

  return {
    handler,
    routes,
    jobs,
    async start() {
      await pages.start();
      workers = [startWorker(ctx, jobs), ...features.flatMap((feature) => feature.start?.(ctx) ?? [])];
    },
    async stop() {
      pages.stop();
      sessions.close();
      for (const stop of stops) await stop();
      await Promise.all(workers.map((worker) => worker.stop()));
    },
  };
}
