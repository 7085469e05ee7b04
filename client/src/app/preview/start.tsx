import type { PreviewEvent, PreviewState } from '@shared/rules/preview';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { consentStore } from '@/lib/consent';
import { LanguageContext } from '@/lib/i18n';
import { createQueryClient } from '@/lib/query';
import { followTheme, themeStore } from '@/lib/theme';
import { ErrorBoundary } from '@/ui/error-boundary';
import { LastResort } from '../crash';
import { Footer } from '../footer';
import { Header } from '../header';
import { matchPage, prefetchPageData, usePageComponent } from '../pages';
import { startPicking } from './picking';

/** The site's layout without its cookie bar, dialogs and count of page views. */
function Layout({ path }: { path: string }): ReactNode {
  const Page = usePageComponent(matchPage(path).page);
  return (
    <div className="flex min-h-dvh flex-col">
      <Header />
      <main className="grow pt-header">
        <Page />
      </main>
      <Footer />
    </div>
  );
}

const tell = (event: PreviewEvent): void => parent.postMessage(event, location.origin);

/** Runs in the text editor's frame, in place of the app: draws whatever page and words the editor sends. */
export function startPreview(element: HTMLElement): void {
  // For this document only, so that no tracker starts here whatever the member has accepted.
  consentStore.set(null);
  followTheme();
  themeStore.set(themeStore.get());

  const client = createQueryClient({});
  const root = createRoot(element);
  const follow = startPicking(element, tell);

  function show(state: PreviewState): void {
    const { path, language, data } = state;
    for (const [read, answer] of Object.entries(data)) client.setQueryData([read], answer);
    prefetchPageData(client, path, language);
    document.documentElement.lang = language;
    follow(state);
    startTransition(() =>
      root.render(
        <ErrorBoundary resetKey={language + path} fallback={<LastResort />}>
          <QueryClientProvider client={client}>
            <LanguageContext value={language}>
              <Router hook={() => [path, () => {}]}>
                <Suspense>
                  <Layout path={path} />
                </Suspense>
              </Router>
            </LanguageContext>
          </QueryClientProvider>
        </ErrorBoundary>,
      ),
    );
  }

  addEventListener('message', ({ source, origin, data }) => {
    if (source === parent && origin === location.origin && data?.refs) show(data);
  });
  tell({ type: 'ready' });
}
