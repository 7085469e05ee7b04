import { focusManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { isRefusal } from '@/lib/admin/query';
import { LinkButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { userQuery } from './api';
import { useAuthMessages } from './messages';

/** When the session ends in mid-work, offers to sign in beside this page, so that nothing typed here is lost. */
export function SessionWatch(): ReactNode {
  const t = useAuthMessages().expired;
  const client = useQueryClient();
  const { data: user } = useQuery({ ...userQuery, refetchOnWindowFocus: 'always' });
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    function notice(error: unknown): void {
      if (!isRefusal(error) || error.status !== 401) return;
      client.setQueryData(userQuery.queryKey, null);
      setDismissed(false);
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

  return (
    <Dialog
      open={!user?.isAdmin && !isDismissed}
      onOpenChange={() => setDismissed(true)}
      variant="narrow"
      title={t.title}
      description={t.text}
      footer={
        <LinkButton href="/api/login" target="_blank">
          {t.action}
        </LinkButton>
      }
    />
  );
}
