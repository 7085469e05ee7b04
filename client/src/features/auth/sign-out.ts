import { splitLanguage } from '@shared/rules/language';
import { discardAllDrafts } from '@/lib/admin/drafts';
import { userQuery } from '@/lib/user';

const CHANNEL = 'admin-session';

let isWatching = false;

/** Takes everything off the screen for good. Unsaved text must not hold up the page load that follows. */
function emptyPage(): void {
  discardAllDrafts();
  document.documentElement.hidden = true;
  // The old body stays whole, because React goes on working in it until the page is unloaded.
  document.body = document.createElement('body');
}

/** False while the server can't be asked. */
const isSignedOut = (): Promise<boolean> =>
  userQuery.queryFn().then(
    (user) => user === null,
    () => false,
  );

/** A new page load forgets every answer and draft that this one holds in memory. */
function leave(): void {
  emptyPage();
  // A dialog that closes meanwhile steps back in the history, which would cancel the load.
  addEventListener('popstate', leave);
  const { path } = splitLanguage(location.pathname);
  if (path.startsWith('/admin')) location.replace(location.pathname.replace(/\/admin.*/, '/login'));
  else location.reload();
}

/**
 * Makes signing out empty every tab and the history. It lasts as long as the page does, since what the admin loaded
 * stays in memory behind the public pages.
 */
export function watchForSignOut(): void {
  if (isWatching) return;
  isWatching = true;
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', async () => (await isSignedOut()) && leave());
  addEventListener('pagehide', ({ persisted }) => {
    // Signing out is a plain link, so any page that is left may have been left that way: the other tabs check.
    channel.postMessage('check');
    // The back-forward cache would show the page again just as it is now.
    if (persisted) emptyPage();
  });
  addEventListener('pageshow', async ({ persisted }) => {
    if (!persisted) return;
    if (await isSignedOut()) leave();
    else location.reload();
  });
}

/** Back must not start a sign-in: a provider that still knows the user would undo their signing out unasked. */
export function signInAddress(): string {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'back_forward' ? '/login' : '/api/login';
}
