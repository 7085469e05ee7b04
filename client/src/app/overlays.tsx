import { lazy, type ReactNode } from 'react';
import { useStore } from '@/lib/store';
import { toastStore } from '@/lib/toast';
import { OnDemand } from '@/ui/on-demand';

const Toaster = lazy(() => import('@/ui/toaster').then(({ Toaster }) => ({ default: Toaster })));

/** What any page may open. Each is fetched when first wanted. */
export function Overlays(): ReactNode {
  return (
    <OnDemand when={useStore(toastStore) !== null}>
      <Toaster />
    </OnDemand>
  );
}
