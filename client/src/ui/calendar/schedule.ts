import type { BookingDayView } from '@shared/forms/appointment';
import { type QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';

export type OfferedSlot = { time: string; startsAt: string; isTaken: boolean };
export type OfferedDay = Pick<BookingDayView, 'date' | 'closedFor'> & { slots: OfferedSlot[]; hasRoom: boolean };

/** A call or an interview that gives up its own slot, by its private link's path or the admin's. */
export type MovingPath =
  | `/api/booking/${string}`
  | `/api/admin/appointments/${string}`
  | `/api/interview/${string}`
  | `/api/admin/interviews/${string}`;

const SCHEDULE_KEY = ['/api/appointments/days'];

async function readSchedule(moving: MovingPath | '/api/appointments' = '/api/appointments'): Promise<OfferedDay[]> {
  const [days, booked] = await Promise.all([api('/api/appointments/days'), api(`${moving}/booked-slots`)]);
  const taken = new Set(booked.map(({ date, time }) => `${date} ${time}`));
  return days.map((day) => {
    const slots = day.slots.map((slot) => ({ ...slot, isTaken: taken.has(`${day.date} ${slot.time}`) }));
    return { ...day, slots, hasRoom: slots.some(({ isTaken }) => !isTaken) };
  });
}

/**
 * The days on offer with their free and taken slots, read again each time that they come into view.
 */
export function useSchedule(moving?: MovingPath): UseQueryResult<OfferedDay[]> {
  return useQuery({
    queryKey: [...SCHEDULE_KEY, moving],
    queryFn: () => readSchedule(moving),
    refetchOnMount: 'always',
  });
}

/** Reads the schedule ahead of the dialog's first opening, which then shows it while reading it again. */
export function prefetchSchedule(client: QueryClient): void {
  // Kept however long the visitor reads before they book.
  void client.prefetchQuery({
    queryKey: [...SCHEDULE_KEY, undefined],
    queryFn: () => readSchedule(),
    gcTime: Infinity,
  });
}

/** For after a booking or a move, whether it got its slot or not. */
export function refreshSchedule(client: QueryClient): void {
  void client.invalidateQueries({ queryKey: SCHEDULE_KEY });
}
