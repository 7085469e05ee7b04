import type { PageData } from '@shared/rules/pages';
import { type Position, positionView, type Site } from '@shared/schema';
import { cached } from '../../platform/cached';
import { isDatabaseAway } from '../../platform/database';
import { AppError } from '../../platform/errors';

/** What `/api/site` and `/api/job-positions` answer. `app.ts` supplies them from their features. */
export type PageSources = {
  site(): Promise<Site>;
  positions(): Promise<Position[]>;
  /** Refuses with 410 or 404, as its route does. */
  position(slug: string): Promise<Position>;
};

export type PageReader = Pick<PageSources, 'site' | 'positions'> & {
  /** Null when the address names something that never existed. */
  read(paths: string[]): Promise<PageData | null>;
  /** Reads every source now and then, so that an outage finds recent data even for pages that nobody has opened. */
  start(): Promise<void>;
  stop(): void;
};

const MAX_AGE_MS = 2000;
const UNASKED_MAX_AGE_MS = 30_000;
const POSITIONS = '/api/job-positions';

function whyNot(error: unknown): 'closed' | null {
  if (isDatabaseAway(error)) return null;
  if (!(error instanceof AppError)) throw error;
  return error.code === 'gone' ? 'closed' : null;
}

/** Reads each source at most every two seconds, and keeps its last answer while the database is away. */
export function pageReader(sources: PageSources): PageReader {
  const site = cached(sources.site, MAX_AGE_MS).get;
  // Parsed as the route's answer is, which drops the columns that visitors don't get.
  const positions = cached(async () => positionView.array().parse(await sources.positions()), MAX_AGE_MS).get;
  const readAll = (): Promise<unknown> => Promise.all([site(), positions()]);
  let timer: NodeJS.Timeout | undefined;

  async function answer(path: string): Promise<unknown> {
    if (path === '/api/site') return site();
    if (path === POSITIONS) return positions();
    const slug = path.slice(POSITIONS.length + 1);
    if (!/^[a-z\d-]+$/.test(slug)) return null;
    const open = (await positions()).find((position) => position.slug === slug);
    return open ?? sources.position(slug).then(positionView.parse, whyNot);
  }

  return {
    site,
    positions,
    async read(paths) {
      const answers = await Promise.all(paths.map(answer));
      return answers.includes(null) ? null : Object.fromEntries(paths.map((path, index) => [path, answers[index]]));
    },
    async start() {
      await readAll();
      timer = setInterval(readAll, UNASKED_MAX_AGE_MS).unref();
    },
    stop: () => clearInterval(timer),
  };
}
