import { type Language, localizedPath, splitLanguage } from '@shared/rules/language';
import { useQueryClient } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useCallback, useDeferredValue, useEffect } from 'react';
import { Router } from 'wouter';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { useLinkTags } from '@/lib/campaign';
import { navigate } from '@/lib/history';
import { LanguageContext, useLanguage } from '@/lib/i18n';
import { PreloadContext } from '@/lib/intent';
import { prefetchPageData, preloadPage } from './pages';

const PathContext = createContext('/');

const pathOf = (href: string): string => href.replace(/[?#].*/s, '');

function localizedHref(href: string, language: Language, tags: string): string {
  const path = pathOf(href);
  return localizedPath(path, language) + (href.includes('?') ? '' : tags) + href.slice(path.length);
}

/** To everything below the router an address has no language: `/en/soc` reads as `/soc`, and `/soc` leads there. */
function useLocationInLanguage(): [string, typeof navigate] {
  const language = useLanguage();
  const tags = useLinkTags();
  return [use(PathContext), (to, options) => navigate(localizedHref(String(to), language, tags), options)];
}

export function SiteRouter({ ssrPath, children }: { ssrPath?: string; children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const pathname = usePathname({ ssrPath });
  // Deferred, so the page in view stays until the next one, or its other language, has loaded.
  const { language, path } = splitLanguage(useDeferredValue(pathname));
  const tags = useLinkTags();
  const hrefs = useCallback((href: string) => localizedHref(href, language, tags), [language, tags]);
  const preload = useCallback(
    (href: string) => {
      prefetchPageData(client, pathOf(href), language);
      // A page that fails to load says so when it is opened, not when it is pointed at.
      preloadPage(pathOf(href), language).catch(() => {});
    },
    [client, language],
  );

  useEffect(() => {
    const next = splitLanguage(pathname);
    // Only on the way to another page: the first one came with its data, or with the news that there is none.
    if (next.path !== path || next.language !== language) prefetchPageData(client, next.path, next.language);
  }, [client, pathname, path, language]);

  useEffect(() => {
    // Even an equal value would have the browser restyle the whole page.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }, [language]);

  return (
    <LanguageContext value={language}>
      <PathContext value={path}>
        <PreloadContext value={preload}>
          <Router hook={useLocationInLanguage} searchHook={useSearch} hrefs={hrefs} ssrSearch="">
            {children}
          </Router>
        </PreloadContext>
      </PathContext>
    </LanguageContext>
  );
}
