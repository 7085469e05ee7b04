import type { Json } from '@shared/forms/api';
import type { OwnBooking } from '@shared/forms/appointment';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { apiQuery } from '@/lib/query';
import { type ChangeWords, type MeetingChange, useMeetingChange } from '@/ui/calendar/use-meeting-change';

export type Booking = Json<OwnBooking>;

export const bookingPath = (token: string): `/api/booking/${string}` => `/api/booking/${encodeURIComponent(token)}`;

/** Read again on return, since a tab like this stays open for days and the owner may change the booking meanwhile. */
export function useOwnBooking(token: string): UseQueryResult<Booking> {
  return useQuery({ ...apiQuery(bookingPath(token)), staleTime: 0, refetchOnWindowFocus: true });
}

export function useOwnChange(token: string, words: ChangeWords): MeetingChange<Booking> {
  const path = bookingPath(token);
  return useMeetingChange<Booking>(path, words, {
    send: (appointmentDate) =>
      appointmentDate
        ? api(path, { method: 'PATCH', body: { appointmentDate } })
        : api(`${path}/cancel`, { method: 'POST' }),
  });
}
