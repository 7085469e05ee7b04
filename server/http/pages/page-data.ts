import type { PageData } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import { isDatabaseUnavailable } from '../../platform/database';
import { AppError } from '../../platform/errors';
import type { ListedPage, PageSource } from './page-source';
import { fixedAnswers, matchSource, recentAnswers } from './source-cache';

export type { PageSource };

export type PageReader = {
  site(): Promise<Site>;
  /** The last answer at one path, or null when it names nothing. */
  get(path: string): Promise<unknown>;
  /** The pages that come and go, for the sitemap. */
  listedPages(): Promise<ListedPage[]>;
  /** Null when the address names something that isn't there. */
  read(paths: string[]): Promise<PageData | null>;
  /** Where the page that would read these paths is now. */
  movedTo(paths: string[]): Promise<string | null>;
  /** Reads every source now and then, so that an outage finds recent data even for pages that nobody has opened. */
  start(): Promise<void>;
  stop(): void;
};

const UNASKED_MAX_AGE_MS = 30_000;

function whyNot(error: unknown): 'closed' | null {
  if (isDatabaseUnavailable(error)) return null;
  if (!(error instanceof AppError)) throw error;
  return error.code === 'gone' ? 'closed' : null;
}

/** Reads each path at most every two seconds, and keeps its last answer while the database is away. */
export function pageReader(sources: PageSource[]): PageReader {
  const fixed = fixedAnswers(sources);
  const recent = recentAnswers();
  const readAll = (): Promise<unknown> => Promise.all([...fixed.values()].map((get) => get()));
  let timer: NodeJS.Timeout | undefined;

  async function item({ path, items }: PageSource, slug: string): Promise<unknown> {
    if (!items || !/^[a-z\d-]+$/.test(slug)) return null;
    const listed = items.of(await answer(path)).find((each) => each.slug === slug);
    return listed ?? items.read(slug).catch(whyNot);
  }

  async function answer(path: string): Promise<unknown> {
    const get = fixed.get(path);
    if (get) return get();
    for (const source of sources) {
      if (source.items && path.startsWith(`${source.path}/`)) return item(source, path.slice(source.path.length + 1));
      const params = matchSource(source, path);
      if (params && (await source.has?.(params))) return recent(path, () => source.read(params));
    }
    return null;
  }

  async function pagesOf({ path, items, listed }: PageSource): Promise<ListedPage[]> {
    if (!items) return listed?.() ?? [];
    return items.of(await answer(path)).map(({ slug, updatedAt }) => {
      const page = `${items.page}/${slug}`;
      return { paths: { it: page, en: page }, updatedAt };
    });
  }

  return {
    site: () => answer('/api/site') as Promise<Site>,
    get: answer,
    listedPages: async () => (await Promise.all(sources.map(pagesOf))).flat(),
    async read(paths) {
      const answers = await Promise.all(paths.map(answer));
      return answers.includes(null) ? null : Object.fromEntries(paths.map((path, index) => [path, answers[index]]));
    },
    async movedTo(paths) {
      for (const source of sources) {
        const params = paths.map((path) => matchSource(source, path)).find(Boolean);
        const address = params && (await source.movedTo?.(params));
        if (address) return address;
      }
      return null;
    },
    async start() {
      await readAll();
      timer = setInterval(readAll, UNASKED_MAX_AGE_MS).unref();
    },
    stop: () => clearInterval(timer),
  };
}
