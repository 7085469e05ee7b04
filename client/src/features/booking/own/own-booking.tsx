import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { BookingButton } from '@/ui/action-buttons';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { ErrorState, LoadingState } from '@/ui/states';
import { useOwnBooking } from './api';
import { BookingActions } from './booking-actions';
import { BookingFacts } from './booking-facts';
import { useOwnBookingMessages } from './messages';

/** What the customer's link opens. */
export function OwnBooking({ token }: { token: string }): ReactNode {
  const t = useOwnBookingMessages();
  // Loaded now, so that the page doesn't blank while the parts that need these words arrive.
  useCalendarMessages();
  const { contacts } = useSite();
  const { data, error, refetch } = useOwnBooking(token);
  const isUnknown = error instanceof ApiError && error.status === 404;
  const booking = isUnknown ? undefined : data;
  const isFinal = booking?.isFinal && booking.state === 'cancelled';
  const words = isUnknown ? t.unknown : booking && (isFinal ? t.final : t.states[booking.state]);
  usePageHead({ title: words?.title ?? t.title });

  return (
    <div className="max-w-2xl">
      <h1 className="type-h2">{words?.title ?? t.title}</h1>
      {words ? (
        <p className="mt-4 text-muted">{words.lead}</p>
      ) : (
        <div className="mt-8">{error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />}</div>
      )}
      {isUnknown && <BookingButton className="mt-8" />}
      {booking && (
        <>
          <BookingFacts booking={booking} />
          {!isFinal && <BookingActions token={token} booking={booking} />}
        </>
      )}
      <p className="mt-8 text-sm text-muted">
        {booking && !isFinal && booking.state !== 'past' && `${t.keepLink} `}
        {t.questions}{' '}
        <a className="link" href={`mailto:${contacts.email}`}>
          {contacts.email}
        </a>
      </p>
    </div>
  );
}
