import express, { type Express } from 'express';
import { authRoutes } from './features/auth/routes';
import { bookingRoutes } from './features/booking/routes';
import { careerRoutes } from './features/careers/routes';
import { contactRoutes } from './features/contact/routes';
import { healthRoutes } from './features/health/routes';
import { quoteRoutes } from './features/quotes/routes';
import { settingsRoutes } from './features/settings/routes';
import { errorHandler } from './http/error-handler';
import { requestLog } from './http/request-log';
import type { Route } from './http/route';
import { createRouter } from './http/router';
import { createSessions } from './http/session';
import type { Context } from './platform/context';

export type App = {
  handler: Express;
  routes: Route[];
  /** Starts the work that no request asks for. */
  start(): Promise<void>;
  stop(): Promise<void>;
};

export async function createApp(ctx: Context): Promise<App> {
  const sessions = createSessions(ctx);
  const routes = [
    ...healthRoutes(ctx),
    ...authRoutes(ctx, sessions),
    ...settingsRoutes(ctx),
    ...contactRoutes(ctx),
    ...quoteRoutes(ctx),
    ...bookingRoutes(ctx),
    ...careerRoutes(ctx),
  ];

  const handler = express();
  handler.disable('x-powered-by');
  handler.disable('etag');
  handler.set('trust proxy', ctx.config.trustProxy);
  // PUBLIC_URL says whether visitors are on https, so the Secure cookie doesn't hang on what a proxy forwards.
  Object.defineProperty(handler.request, 'secure', { value: ctx.config.isHttps });

  handler.use('/api', requestLog(ctx.log));
  handler.use(createRouter(ctx, routes, sessions.middleware));
  handler.use(errorHandler(ctx.log));

  return {
    handler,
    routes,
    async start() {
      await ctx.settings.get();
    },
    async stop() {
      sessions.close();
    },
  };
}
