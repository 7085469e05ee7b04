import { LANGUAGES } from '@shared/rules/language';
import { LRUCache } from 'lru-cache';
import { cached } from '../../platform/cached';
import type { PageSource, Params } from './page-source';

const MAX_AGE_MS = 2000;
/** Counted as JSON. As objects the answers take about twice that. */
const RECENT_ANSWERS_BYTES = 8 * 1024 * 1024;
const ENTRY_BYTES = 1024;

type Get = () => Promise<unknown>;

/** The parameters that `path` gives to a source's pattern, or null when it doesn't fit. */
export function matchSource({ path: pattern }: PageSource, path: string): Params | null {
  const names = pattern.split('/');
  const parts = path.split('/');
  if (names.length !== parts.length) return null;
  const params: Record<string, string> = {};
  for (const [index, name] of names.entries()) {
    const part = parts[index] as string;
    if (name.startsWith(':')) params[name.slice(1)] = part;
    else if (name !== part) return null;
  }
  const isLanguage = !params.language || LANGUAGES.some((language) => language === params.language);
  return isLanguage ? (params as Params) : null;
}

function everyPath({ path, values }: PageSource): string[] {
  let paths = [path];
  for (const [name, options] of Object.entries({ language: LANGUAGES, ...values })) {
    paths = paths.flatMap((each) => options.map((option) => each.replace(`:${name}`, option)));
  }
  return [...new Set(paths)];
}

/** A reader for each path of the sources that name them all. */
export function fixedAnswers(sources: PageSource[]): Map<string, Get> {
  return new Map(
    sources
      .filter(({ has }) => !has)
      .flatMap((source) =>
        everyPath(source).map((path): [string, Get] => {
          const params = matchSource(source, path) as Params;
          return [path, cached(() => source.read(params), MAX_AGE_MS).get];
        }),
      ),
  );
}

/** Keeps the answers that were asked for last, up to a size. */
export function recentAnswers(): (path: string, read: Get) => Promise<unknown> {
  const recent = new LRUCache<string, { get: Get }>({ maxSize: RECENT_ANSWERS_BYTES });
  return (path, read) => {
    const known = recent.get(path);
    if (known) return known.get();
    const { get } = cached(async () => {
      const answer = await read();
      // The cache notes a new size only with a new value.
      recent.set(path, { get }, { size: ENTRY_BYTES + JSON.stringify(answer).length });
      return answer;
    }, MAX_AGE_MS);
    recent.set(path, { get }, { size: ENTRY_BYTES });
    return get();
  };
}
