import type { Language } from '@shared/rules/language';
import { NOT_FOUND, type PageRoute, ROUTES } from '@shared/rules/routes';
import { type ComponentType, use } from 'react';
import { parse } from 'regexparam';
import { loadMessages } from '@/lib/i18n';
import { loadOnce } from '@/lib/load-once';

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

export function usePageComponent(page: string): ComponentType {
  return use(loadPage(page));
}
