import type { Service } from '@shared/rules/services';
import { createStore } from './store';

export const SENDER_FIELDS = ['firstName', 'lastName', 'email', 'phone', 'company'] as const;

/** Who has just sent a request, as they typed it. */
export type Sender = Partial<Record<(typeof SENDER_FIELDS)[number], unknown>>;

/** What the booking's form starts with, and what runs once the dialog has closed on a booking. */
export type BookingPreset = { service?: Service; sender?: Sender; onBooked?(): void };

/** The booking dialog, which any page may open. Null until its code is wanted. */
export const bookingStore = createStore<({ open: boolean } & BookingPreset) | null>(null);

export function prepareBooking(): void {
  if (!bookingStore.get()) bookingStore.set({ open: false });
}
