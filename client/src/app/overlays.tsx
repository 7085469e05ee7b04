import { lazy, type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { bookingStore, prepareBooking } from '@/lib/booking';
import { cookieChoicesStore } from '@/lib/consent';
import { whenEngaged } from '@/lib/engagement';
import { useStore } from '@/lib/store';
import { toastStore } from '@/lib/toast';
import { OnDemand } from '@/ui/on-demand';
import { matchPage } from './pages';

const Toaster = lazy(() => import('@/ui/toaster').then(({ Toaster }) => ({ default: Toaster })));
const BookingDialog = lazy(() =>
  import('@/features/booking/booking-dialog').then(({ BookingDialog }) => ({ default: BookingDialog })),
);
const CookieDialog = lazy(() =>
  import('@/features/consent/cookie-dialog').then(({ CookieDialog }) => ({ default: CookieDialog })),
);

/** What any page may open. Each is fetched when first wanted. */
export function Overlays(): ReactNode {
  const [path] = useLocation();
  const { isPrivate } = matchPage(path);
  // A finger gives no warning as a pointer does, so the site's main button can't wait to be pointed at.
  useEffect(() => (isPrivate ? undefined : whenEngaged(prepareBooking)), [isPrivate]);
  return (
    <>
      <OnDemand when={useStore(bookingStore) !== null}>
        <BookingDialog />
      </OnDemand>
      <OnDemand when={useStore(cookieChoicesStore) !== null}>
        <CookieDialog />
      </OnDemand>
      <OnDemand when={useStore(toastStore) !== null}>
        <Toaster />
      </OnDemand>
    </>
  );
}
