import { focusManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { isRefusal } from '@/lib/admin/query';
import { userQuery } from '@/lib/user';
import { LinkButton } from '@/ui/button';
import { AccessDenied } from './access-denied';
import { useAuthMessages } from './messages';

const FirstPasskey = lazy(async () => ({ default: (await import('./passkeys/first-passkey')).FirstPasskey }));

const CHECK_EVERY_MS = 60_000;

function SessionEnded(): ReactNode {
  const t = useAuthMessages().expired;
  return (
    <section role="alert" className="mt-2 w-full border-t pt-10">
      <h2 className="type-h3">{t.title}</h2>
      <p className="mt-3 mb-6 max-w-prose text-base text-muted">{t.text}</p>
      <LinkButton href="/api/login" target="_blank">
        {t.action}
      </LinkButton>
    </section>
  );
}

/**
 * Shows the admin only while the session lasts. Once it has ended, signing in is offered on another tab, so that this
 * one can bring back an unsaved note afterwards.
 */
export function SessionWatch({ children }: { children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const { data: user } = useQuery({ ...userQuery, refetchOnWindowFocus: 'always', refetchInterval: CHECK_EVERY_MS });

  useEffect(() => {
    function notice(error: unknown): void {
      if (isRefusal(error) && error.status === 401) client.setQueryData(userQuery.queryKey, null);
      // The screen offers only what the role allows, so a refusal means that the role has changed.
      if (isRefusal(error) && error.status === 403) void client.invalidateQueries({ queryKey: userQuery.queryKey });
    }
    // The library notices a return to the tab, but not to a window that stayed in view.
    const onFocus = (): void => focusManager.onFocus();
    addEventListener('focus', onFocus);
    const stops = [client.getQueryCache(), client.getMutationCache()].map((cache) =>
      cache.subscribe(
        (event) => event.type === 'updated' && event.action.type === 'error' && notice(event.action.error),
      ),
    );
    return () => {
      removeEventListener('focus', onFocus);
      for (const stop of stops) stop();
    };
  }, [client]);

  // What was read in one role must not stay on screen, or in memory, in another.
  const role = user?.member?.role;
  const shownRole = useRef(role);
  useEffect(() => {
    if (shownRole.current !== role) void client.resetQueries({ queryKey: ['admin'] });
    shownRole.current = role;
  }, [client, role]);

  if (user?.mustEnrolPasskey)
    return (
      <Suspense>
        <FirstPasskey email={user.email} />
      </Suspense>
    );
  if (user?.isAdmin) return children;
  return user ? <AccessDenied backTo="site" /> : <SessionEnded />;
}
