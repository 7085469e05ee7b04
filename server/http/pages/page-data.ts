import type { PageData } from '@shared/rules/pages';
import type { Position, Site } from '@shared/schema';
import { cached } from '../../platform/cached';

/** What `/api/site` and `/api/job-positions` answer. `app.ts` supplies them from their features. */
export type PageSources = {
  site(): Promise<Site>;
  positions(): Promise<Position[]>;
  isClosedPosition(slug: string): Promise<boolean>;
};

export type PageReader = Pick<PageSources, 'site' | 'positions'> & {
  /** Null when the address names something that never existed. */
  read(paths: string[]): Promise<PageData | null>;
};

const MAX_AGE_MS = 2000;
const POSITIONS = '/api/job-positions';

/** Reads each source at most every two seconds, and keeps its last answer while the database is away. */
export function pageReader(sources: PageSources): PageReader {
  const site = cached(sources.site, MAX_AGE_MS).get;
  const positions = cached(sources.positions, MAX_AGE_MS).get;

  async function answer(path: string): Promise<unknown> {
    if (path === '/api/site') return site();
    if (path === POSITIONS) return positions();
    const slug = path.slice(POSITIONS.length + 1);
    const open = (await positions()).find((position) => position.slug === slug);
    return open ?? ((await sources.isClosedPosition(slug)) ? 'closed' : null);
  }

  return {
    site,
    positions,
    async read(paths) {
      const data: PageData = {};
      for (const path of paths) data[path] = await answer(path);
      return Object.values(data).includes(null) ? null : data;
    },
  };
}
