import type { Service } from '@shared/rules/services';
import { createStore } from './store';

/** The booking dialog, which any page may open. Null until its code is wanted. */
export const bookingStore = createStore<{ open: boolean; service?: Service; onBooked?(): void } | null>(null);

export function prepareBooking(): void {
  if (!bookingStore.get()) bookingStore.set({ open: false });
}
