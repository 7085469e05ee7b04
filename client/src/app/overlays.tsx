import { lazy, type ReactNode } from 'react';
import { bookingStore } from '@/lib/booking';
import { cookieChoicesStore } from '@/lib/consent';
import { useStore } from '@/lib/store';
import { toastStore } from '@/lib/toast';
import { OnDemand } from '@/ui/on-demand';

const Toaster = lazy(() => import('@/ui/toaster').then(({ Toaster }) => ({ default: Toaster })));
const BookingDialog = lazy(() =>
  import('@/features/booking/booking-dialog').then(({ BookingDialog }) => ({ default: BookingDialog })),
);
const CookieDialog = lazy(() =>
  import('@/features/consent/cookie-dialog').then(({ CookieDialog }) => ({ default: CookieDialog })),
);

/** What any page may open. Each is fetched when first wanted. */
export function Overlays(): ReactNode {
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
