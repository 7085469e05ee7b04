import { localizedPath } from '@shared/rules/language';
import { type ReactNode, useEffect } from 'react';
import { Route, useLocation } from 'wouter';
import { usePageView } from '@/features/analytics/use-page-view';
import { carryCampaign } from '@/lib/campaign';
import { useLanguage } from '@/lib/i18n';
import { matchPage, usePageComponent } from './pages';
import { useArrival } from './use-arrival';

export function CurrentPage(): ReactNode {
  const [path] = useLocation();
  const route = matchPage(path);
  const Page = usePageComponent(route.page);
  useArrival(route.isPrivate ? route.page : path);
  // A private address can hold a token, so its route stands for it.
  usePageView(localizedPath(route.isPrivate ? route.path : path, useLanguage()));

  useEffect(carryCampaign, []);

  // The page's inline script waits for this to replay what the visitor has done so far.
  useEffect(() => {
    document.documentElement.dataset.ready = '';
    dispatchEvent(new Event('ready'));
  }, []);

  return (
    <Route path={route.path}>
      <Page />
    </Route>
  );
}
