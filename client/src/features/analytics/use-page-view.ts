import { useEffect } from 'react';
import { consentStore } from '@/lib/consent';
import { useStore } from '@/lib/store';

/** Counts this page as viewed, from the moment that there is consent. Until then the tracker isn't even loaded. */
export function usePageView(page: string): void {
  const isAllowed = useStore(consentStore)?.analytics === true;
  useEffect(() => {
    // A blocked or failed tracker must cost the visitor nothing.
    if (isAllowed) import('./tracker').then(({ openPage }) => openPage(page)).catch(() => {});
  }, [isAllowed, page]);
}
