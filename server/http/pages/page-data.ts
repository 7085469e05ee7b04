import type { PageData } from '@shared/rules/pages';
import type { Site } from '@shared/schema';
import { cached } from '../../platform/cached';
import { isDatabaseUnavailable } from '../../platform/database';
import { AppError } from '../../platform/errors';

/** What a public API path answers, for the pages that are prerendered from it. */
export type PageSource<Data = unknown> = {
  path: string;
  read(): Promise<Data>;
  /** For a list whose items have pages of their own, and are read at `path/SLUG`. */
  items?: {
    /** Their pages' common path. */
    page: string;
    of(data: Data): { slug: string; updatedAt: Date }[];
    /** One that the list lacks. Refuses with 410 or 404, as its route does. */
    read(slug: string): Promise<unknown>;
  };
};

export type ItemPage = { path: string; updatedAt: Date };

export type PageReader = {
  site(): Promise<Site>;
  /** The last answer of one source. */
  get(path: string): Promise<unknown>;
  itemPages(): Promise<ItemPage[]>;
  /** Null when the address names something that never existed. */
  read(paths: string[]): Promise<PageData | null>;
  /** Reads every source now and then, so that an outage finds recent data even for pages that nobody has opened. */
  start(): Promise<void>;
  stop(): void;
};

const MAX_AGE_MS = 2000;
const UNASKED_MAX_AGE_MS = 30_000;

function whyNot(error: unknown): 'closed' | null {
  if (isDatabaseUnavailable(error)) return null;
  if (!(error instanceof AppError)) throw error;
  return error.code === 'gone' ? 'closed' : null;
}

/** Reads each source at most every two seconds, and keeps its last answer while the database is away. */
export function pageReader(declared: PageSource[]): PageReader {
  const sources = declared.map((source) => ({ ...source, get: cached(source.read, MAX_AGE_MS).get }));
  const readAll = (): Promise<unknown> => Promise.all(sources.map(({ get }) => get()));
  let timer: NodeJS.Timeout | undefined;

  async function answer(path: string): Promise<unknown> {
    const source = sources.find((each) => `${path}/`.startsWith(`${each.path}/`));
    if (!source) throw new Error(`No feature declares the page data ${path}`);
    if (path === source.path) return source.get();
    const slug = path.slice(source.path.length + 1);
    if (!source.items || !/^[a-z\d-]+$/.test(slug)) return null;
    const listed = source.items.of(await source.get()).find((item) => item.slug === slug);
    return listed ?? source.items.read(slug).catch(whyNot);
  }

  return {
    site: () => answer('/api/site') as Promise<Site>,
    get: answer,
    async itemPages() {
      const pages: ItemPage[] = [];
      for (const { items, get } of sources) {
        for (const { slug, updatedAt } of items?.of(await get()) ?? [])
          pages.push({ path: `${items?.page}/${slug}`, updatedAt });
      }
      return pages;
    },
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
