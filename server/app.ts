import express, { type Express } from 'express';
import { createBuffer } from './features/analytics/collect/buffer';
import { collectRoutes } from './features/analytics/collect/routes';
import { tendAnalytics } from './features/analytics/jobs';
import { reportRoutes } from './features/analytics/reports/routes';
import { deleteVisitsBefore } from './features/analytics/retention';
import { mailSignInLink, signInSecretLinks } from './features/auth/mailed-links';
import { authRoutes } from './features/auth/routes';
import { nightlyBackup } from './features/backup/jobs';
import { backupRoutes } from './features/backup/routes';
import { announceDefaultLink } from './features/booking/mail/announce';
import { reinvite } from './features/booking/readdress';
import { sendReminders } from './features/booking/reminders';
import { bookingRoutes } from './features/booking/routes';
import { refreshBusyCalendars } from './features/busy-calendars/jobs';
import { busyCalendarRoutes } from './features/busy-calendars/routes';
import { listOpenPositions, readOpenPosition } from './features/careers/positions';
import { careerRoutes } from './features/careers/routes';
import { contactRoutes } from './features/contact/routes';
import { healthRoutes } from './features/health/routes';
import { mailRoutes } from './features/mail/routes';
import { followQuote } from './features/offers/outcomes';
import { readdressOffers } from './features/offers/readdress';
import { offerRoutes } from './features/offers/routes';
import { withOpenApi } from './features/openapi/routes';
import { peopleRoutes } from './features/people/routes';
import { applyRetention } from './features/privacy/retention';
import { privacyRoutes } from './features/privacy/routes';
import { quoteRoutes } from './features/quotes/routes';
import { settingsRoutes } from './features/settings/routes';
import { readSite } from './features/settings/service';
import { spreadsheetRoutes } from './features/spreadsheets/routes';
import { mailTodo } from './features/todo/morning-mail';
import { todoRoutes } from './features/todo/routes';
import { errorHandler } from './http/error-handler';
import { securityHeaders } from './http/headers';
import { builtFrontend, type Frontend } from './http/pages/frontend';
import { pageReader } from './http/pages/page-data';
import { siteRoutes } from './http/pages/routes';
import { requestLog } from './http/request-log';
import type { Route } from './http/route';
import { createRouter } from './http/router';
import { createSessions } from './http/session';
import { recountRequests } from './intake/counts';
import { sweepIntake } from './intake/sweep';
import type { Context } from './platform/context';
import type { Job } from './platform/jobs/job';
import { startWorker, type Worker } from './platform/jobs/worker';
import { mailJobs } from './platform/mail/delivery';

export type App = {
  handler: Express;
  routes: Route[];
  jobs: Job[];
  /** Starts the work that no request asks for. */
  start(): Promise<void>;
  stop(): Promise<void>;
};

export async function createApp(ctx: Context, frontend: Frontend = builtFrontend()): Promise<App> {
  const sessions = createSessions(ctx);
  const pageData = pageReader({
    site: () => readSite(ctx),
    positions: () => listOpenPositions(ctx),
    position: (slug) => readOpenPosition(ctx, slug),
  });
  const traffic = createBuffer(ctx, pageData.positions);
  const routes = withOpenApi(ctx, [
    // The router tries routes in order, and page views are the most frequent call.
    ...collectRoutes(ctx, sessions, traffic),
    ...reportRoutes(ctx, traffic),
    ...healthRoutes(ctx),
    ...authRoutes(ctx, sessions),
    ...settingsRoutes(ctx, announceDefaultLink),
    ...spreadsheetRoutes(ctx),
    ...contactRoutes(ctx),
    ...quoteRoutes(ctx, followQuote),
    ...offerRoutes(ctx),
    ...bookingRoutes(ctx),
    ...busyCalendarRoutes(ctx),
    ...careerRoutes(ctx, pageData.positions),
    ...mailRoutes(ctx),
    ...backupRoutes(ctx),
    ...peopleRoutes(ctx, [reinvite, readdressOffers]),
    ...todoRoutes(ctx),
    ...privacyRoutes(ctx),
  ]);
  const jobs = [
    sweepIntake,
    nightlyBackup,
    mailTodo,
    applyRetention(deleteVisitsBefore),
    recountRequests,
    tendAnalytics,
    sendReminders,
    refreshBusyCalendars,
    mailSignInLink,
    ...mailJobs(signInSecretLinks),
  ];
  let worker: Worker | undefined;

  const handler = express();
  handler.disable('x-powered-by');
  handler.disable('etag');
  handler.set('trust proxy', ctx.config.trustProxy);
  // PUBLIC_URL says whether visitors are on https, so the Secure cookie doesn't hang on what a proxy forwards.
  Object.defineProperty(handler.request, 'secure', { value: ctx.config.isHttps });

  handler.use(securityHeaders(ctx.config));
  handler.use(siteRoutes(frontend, ctx.clock, pageData));
  handler.use('/api', requestLog(ctx.log));
  handler.use(createRouter(ctx, routes, sessions.middleware));
  handler.use(errorHandler(ctx.log));

  return {
    handler,
    routes,
    jobs,
    async start() {
      await pageData.start();
      worker = startWorker(ctx, jobs);
    },
    async stop() {
      pageData.stop();
      sessions.close();
      await traffic.stop();
      await worker?.stop();
    },
  };
}
