import { type ReactNode, Suspense, useDeferredValue, useState } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { Button, IconButton } from './button';
import { ErrorBoundary } from './error-boundary';

export function LoadFailure(): ReactNode {
  const t = useCommonMessages();
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-3 top-20 z-60 ml-auto flex max-w-md items-start rounded-panel border border-danger bg-raised p-1 shadow-overlay"
    >
      <div className="grow p-3">
        <p className="text-base font-semibold">{t.crash.title}</p>
        <p className="mt-0.5 mb-3 text-sm text-muted">{t.crash.text}</p>
        <Button variant="secondary" onClick={() => location.reload()}>
          {t.crash.reload}
        </Button>
      </div>
      <IconButton icon="close" label={t.close} onClick={() => setDismissed(true)} />
    </div>
  );
}

/**
 * Mounts a `lazy` overlay the first time `when` is true, and keeps it, with whatever was typed into it. If its code
 * can't be fetched, the page stays as it is and says so.
 */
export function OnDemand({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  const [wasWanted, setWanted] = useState(false);
  if (when && !wasWanted) setWanted(true);
  // Deferred, because React holds back for 300 ms whatever replaces a fallback that it has shown.
  const isMounted = useDeferredValue(wasWanted);
  return (
    <ErrorBoundary fallback={<LoadFailure />}>
      <Suspense>{isMounted && children}</Suspense>
    </ErrorBoundary>
  );
}
