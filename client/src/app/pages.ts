import type { Language } from '@shared/rules/language';
import { COMMON_READS, NOT_FOUND, type PageRoute, ROUTES } from '@shared/rules/routes';
import type { QueryClient } from '@tanstack/react-query';
import { type ComponentType, use } from 'react';
import { inject, parse } from 'regexparam';
import { loadMessages } from '@/lib/i18n';
import { loadOnce } from '@/lib/load-once';
import { pageQuery } from '@/lib/query';

const importers = import.meta.glob<{ Page: ComponentType }>('../pages/*/page.tsx');

export type Match = PageRoute & { params: Record<string, string> };

function paramsOf(route: string, path: string): Record<string, string> | null {
  const { keys, pattern } = parse(route);
  const match = pattern.exec(path);
  return match && Object.fromEntries(keys.map((key, index) => [key, match[index + 1] ?? '']));
}

export function matchPage(path: string): Match {
  for (const route of ROUTES) {
    const params = paramsOf(route.path, path);
    if (params) return { ...route, params };
  }
  return { ...NOT_FOUND, params: {} };
}

/** The API paths that the page at an address reads while it renders. */
export function readsOf(path: string, language: Language): string[] {
  const { reads = [], params } = matchPage(path);
  return [...COMMON_READS, ...reads].map((read) => inject(read, { ...params, language }));
}

const loadPage = loadOnce(async (page: string): Promise<ComponentType> => {
  const importer = importers[`../pages/${page}/page.tsx`];
  if (!importer) throw new Error(`The route table names pages/${page}/page.tsx, which does not exist.`);
  return (await importer()).Page;
});

/** Loads a page's code and words, after which it renders without waiting. */
export async function preloadPage(path: string, language: Language): Promise<void> {
  await loadPage(matchPage(path).page);
  await loadMessages(language);
}

/** Asks for all of a page's data at once, which its components would ask for one after another. */
export function prefetchPageData(client: QueryClient, path: string, language: Language): void {
  for (const read of readsOf(path, language)) void client.prefetchQuery(pageQuery(read as never));
}

export function usePageComponent(page: string): ComponentType {
  return use(loadPage(page));
}
