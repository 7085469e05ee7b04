import { type Language, localizedPath, splitLanguage } from '@shared/rules/language';
import { createContext, type ReactNode, use, useCallback, useDeferredValue, useEffect } from 'react';
import { Router } from 'wouter';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { useLinkTags } from '@/lib/campaign';
import { navigate } from '@/lib/history';
import { LanguageContext, useLanguage } from '@/lib/i18n';
import { PreloadContext } from '@/lib/intent';
import { preloadPage } from './pages';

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
  // Deferred, so the page in view stays until the next one, or its other language, has loaded.
  const { language, path } = splitLanguage(useDeferredValue(usePathname({ ssrPath })));
  const tags = useLinkTags();
  const hrefs = useCallback((href: string) => localizedHref(href, language, tags), [language, tags]);
  // A page that fails to load says so when it is opened, not when it is pointed at.
  const preload = useCallback((href: string) => void preloadPage(pathOf(href), language).catch(() => {}), [language]);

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
