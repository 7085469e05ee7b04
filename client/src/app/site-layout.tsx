import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { CookieBanner } from '@/features/consent/cookie-banner';
import { ErrorBoundary } from '@/ui/error-boundary';
import { HydrateLater } from '@/ui/hydrate-later';
import { PageCrash } from './crash';
import { CurrentPage } from './current-page';
import { Footer } from './footer';
import { Header } from './header';
import { Overlays } from './overlays';

export function SiteLayout(): ReactNode {
  const [path] = useLocation();
  return (
    <div className="flex min-h-dvh flex-col">
      <Header />
      <CookieBanner />
      <main id="main" tabIndex={-1} className="grow pt-header">
        <ErrorBoundary resetKey={path} fallback={<PageCrash />}>
          <CurrentPage />
        </ErrorBoundary>
      </main>
      <HydrateLater>
        <Footer />
      </HydrateLater>
      <Overlays />
    </div>
  );
}
