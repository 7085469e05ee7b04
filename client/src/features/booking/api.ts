import type { Json } from '@shared/forms/api';
import type { BookedSlotView, BookingDayView } from '@shared/forms/appointment';
import { type QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';

export type OfferedSlot = { time: string; startsAt: string; isTaken: boolean };
export type OfferedDay = Pick<BookingDayView, 'date' | 'closedFor'> & { slots: OfferedSlot[]; hasRoom: boolean };

const SCHEDULE_KEY = ['/api/appointments/days'];

async function readSchedule(moving = '/api/appointments'): Promise<OfferedDay[]> {
  const [days, booked] = await Promise.all([
    api<Json<BookingDayView>[]>('/api/appointments/days'),
    api<BookedSlotView[]>(`${moving}/booked-slots`),
  ]);
  const taken = new Set(booked.map(({ date, time }) => `${date} ${time}`));
  return days.map((day) => {
    const slots = day.slots.map((slot) => ({ ...slot, isTaken: taken.has(`${day.date} ${slot.time}`) }));
    return { ...day, slots, hasRoom: slots.some(({ isTaken }) => !isTaken) };
  });
}

/**
 * The days on offer with their free and taken slots, read again each time that they come into view. `moving` is the
 * API path of a booking that gives up its own slot.
 */
export function useSchedule(moving?: string): UseQueryResult<OfferedDay[]> {
  return useQuery({
    queryKey: [...SCHEDULE_KEY, moving],
    queryFn: () => readSchedule(moving),
    refetchOnMount: 'always',
  });
}

/** For after a booking or a move, whether it got its slot or not. */
export function refreshSchedule(client: QueryClient): void {
  void client.invalidateQueries({ queryKey: SCHEDULE_KEY });
}
