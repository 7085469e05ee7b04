import { type ReactNode, useEffect } from 'react';
import { Route, useLocation } from 'wouter';
import { matchPage, usePageComponent } from './pages';
import { useArrival } from './use-arrival';

export function CurrentPage(): ReactNode {
  const [path] = useLocation();
  const route = matchPage(path);
  const Page = usePageComponent(route.page);
  useArrival(route.page);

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
