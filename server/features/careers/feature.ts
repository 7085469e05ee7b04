import type { Position } from '@shared/schema';
import { positionView } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { AppParts, Feature } from '../../http/feature';
import type { PageSource } from '../../http/pages/page-data';
import { requestTodo } from '../../intake/todo';
import type { Context } from '../../platform/context';
import { applicationRoutes } from './application-routes';
import { findCandidates } from './applications';
import { cvTextRoutes } from './cv-text/routes';
import { matchesCv } from './cv-text/search';
import { readCvs } from './cv-text/texts';
import { applicationExport } from './export';
import { mailNewApplication } from './mails';
import { positionRoutes } from './position-routes';
import { listOpenPositions, readOpenPosition } from './positions';
import { screeningRoutes } from './screening-routes';
import { careerTables } from './tables';

const POSITIONS = '/api/job-positions';

/** Parsed as the routes' responses are, which drops the columns that visitors don't get. */
function openPositions(ctx: Context): PageSource<Position[]> {
  return {
    path: POSITIONS,
    read: async () => positionView.array().parse(await listOpenPositions(ctx)),
    items: {
      page: '/careers',
      of: (positions) => positions,
      read: (slug) => readOpenPosition(ctx, slug).then(positionView.parse),
    },
  };
}

export const careersFeature = {
  tables: careerTables,
  routes: ({ pages }: AppParts) => [
    ...positionRoutes(() => pages.get(POSITIONS) as Promise<Position[]>),
    ...applicationRoutes,
    ...cvTextRoutes,
    ...screeningRoutes,
  ],
  pageData: (ctx) => [openPositions(ctx)],
  export: applicationExport,
  jobs: [readCvs],
  search: { candidates: findCandidates, matches: (kind, q) => (kind === 'application' ? matchesCv(q) : undefined) },
  todo: () => [
    { ...requestTodo('application'), group: 'candidates', where: sql`status in ('new', 'reviewed') and not is_spam` },
  ],
  on: {
    'request.received': (tx, ctx, { kind, request }) => kind === 'application' && mailNewApplication(tx, ctx, request),
  },
} satisfies Feature;
