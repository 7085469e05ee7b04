import { HOUR_MS } from './days';
import type { Period } from './period';
import type { AppointmentStatus } from './statuses';

/** Where a booking stands, as its customer sees it. */
export const BOOKING_STATES = ['upcoming', 'started', 'past', 'waiting', 'cancelled'] as const;
export type BookingState = (typeof BOOKING_STATES)[number];

export function bookingState(status: AppointmentStatus, { startsAt, endsAt }: Period, now: Date): BookingState {
  if (status === 'cancelled') return 'cancelled';
  if (status === 'rescheduled') return 'waiting';
  if (status !== 'scheduled' || endsAt <= now) return 'past';
  return startsAt > now ? 'upcoming' : 'started';
}

export const isOn = (state: BookingState): boolean => state === 'upcoming' || state === 'started';

export const customerCanMove = (state: BookingState): boolean => state !== 'started' && state !== 'past';

export const customerCanCancel = (state: BookingState): boolean => state === 'upcoming' || state === 'waiting';

/** What can come to stand in the way of a call after it is booked. */
export const CLASHES = ['closed', 'outside_hours', 'busy'] as const;
export type Clash = (typeof CLASHES)[number];

/** The rules of the calendar that the owner may set aside for one call. */
export const SLOT_WARNINGS = [...CLASHES, 'short_notice', 'beyond_horizon', 'buffer', 'over_cap'] as const;
export type SlotWarning = (typeof SLOT_WARNINGS)[number];

/** This many bookings by visitors within an hour are a burst, which the owner is asked to look at. */
export const BURST_SIZE = 8;

/** The bookings that belong to a burst, oldest first. */
export function inBursts<Row extends { createdAt: Date }>(bookings: Row[]): Row[] {
  const sorted = [...bookings].sort((a, b) => +a.createdAt - +b.createdAt);
  const members = new Set<Row>();
  for (const [index, first] of sorted.entries()) {
    const run = sorted.slice(index, index + BURST_SIZE);
    const last = run[BURST_SIZE - 1];
    if (last && +last.createdAt - +first.createdAt <= HOUR_MS) for (const row of run) members.add(row);
  }
  return [...members];
}

/** Its customer has been told that the call is on, and it is not over yet. */
export function isExpected(call: { status: string; isSpam: boolean; endsAt: Date | string }, now: Date): boolean {
  return call.status === 'scheduled' && !call.isSpam && new Date(call.endsAt) > now;
}

export const REMINDER_HOURS = 24;
const LATE_REMINDER_HOURS = 2;

/** How long before a call its reminder goes, given when its time was set. Zero means that none does. */
export function reminderHours(startsAt: Date, now: Date): number {
  const hoursLeft = (startsAt.getTime() - now.getTime()) / HOUR_MS;
  return [REMINDER_HOURS, LATE_REMINDER_HOURS].find((hours) => hours < hoursLeft) ?? 0;
}
