import { lazy, type ReactNode } from 'react';
import { cookieChoicesStore } from '@/lib/consent';
import { useStore } from '@/lib/store';
import { toastStore } from '@/lib/toast';
import { OnDemand } from '@/ui/on-demand';

const Toaster = lazy(() => import('@/ui/toaster').then(({ Toaster }) => ({ default: Toaster })));
const CookieDialog = lazy(() =>
  import('@/features/consent/cookie-dialog').then(({ CookieDialog }) => ({ default: CookieDialog })),
);

/** What any page may open. Each is fetched when first wanted. */
export function Overlays(): ReactNode {
  return (
    <>
      <OnDemand when={useStore(cookieChoicesStore) !== null}>
        <CookieDialog />
      </OnDemand>
      <OnDemand when={useStore(toastStore) !== null}>
        <Toaster />
      </OnDemand>
    </>
  );
}
