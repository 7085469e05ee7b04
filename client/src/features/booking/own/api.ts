import type { Json } from '@shared/forms/api';
import type { OwnBooking } from '@shared/forms/appointment';
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { ApiError, api, errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { apiQuery } from '@/lib/query';
import { toast } from '@/lib/toast';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { refreshSchedule } from '@/ui/calendar/schedule';

export type Booking = Json<OwnBooking>;

export const bookingPath = (token: string): `/api/booking/${string}` => `/api/booking/${encodeURIComponent(token)}`;

/** Read again on return, since a tab like this stays open for days and the owner may change the booking meanwhile. */
export function useOwnBooking(token: string): UseQueryResult<Booking> {
  return useQuery({ ...apiQuery(bookingPath(token)), staleTime: 0, refetchOnWindowFocus: true });
}

/** Moves the booking to the instant given, or cancels it when given null. */
export function useOwnChange(
  token: string,
  words: { done: string; failure: string },
): UseMutationResult<Booking, Error, string | null> {
  const client = useQueryClient();
  const common = useCommonMessages();
  const { slotTaken } = useCalendarMessages();
  const path = bookingPath(token);
  return useMutation({
    mutationFn: (appointmentDate) =>
      appointmentDate
        ? api(path, { method: 'PATCH', body: { appointmentDate } })
        : api(`${path}/cancel`, { method: 'POST' }),
    onSuccess(booking): void {
      client.setQueryData([path], booking);
      toast({ title: words.done });
    },
    onError(error): void {
      const refusal = error instanceof ApiError && error.status < 500 ? error : null;
      const failed = { title: common.error, description: errorSentence(refusal, words.failure) };
      toast({ variant: 'destructive', ...(refusal?.code === 'slot_taken' ? slotTaken : failed) });
      void client.invalidateQueries({ queryKey: [path] });
    },
    onSettled: () => refreshSchedule(client),
  });
}
