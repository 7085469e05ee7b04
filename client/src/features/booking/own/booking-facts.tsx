import { isOn } from '@shared/rules/bookings';
import { SERVICE_NAMES } from '@shared/rules/services';
import { SLOT_MINUTES } from '@shared/rules/slots';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { MeetingFact, VenueFact } from '@/ui/calendar/meeting-fact';
import type { Booking } from './api';
import { useOwnBookingMessages } from './messages';

export function BookingFacts({ booking }: { booking: Booking }): ReactNode {
  const t = useOwnBookingMessages();
  const language = useLanguage();
  const { state, appointmentDate, serviceType } = booking;
  return (
    <dl className="mt-8 border-t">
      <MeetingFact name={isOn(state) ? t.when : t.wasFor}>
        <ChosenTime startsAt={appointmentDate} className="" />
      </MeetingFact>
      {isOn(state) && (
        <>
          <MeetingFact name={t.length}>{t.minutes(SLOT_MINUTES)}</MeetingFact>
          <VenueFact venue={booking} words={t} />
        </>
      )}
      <MeetingFact name={t.topic}>{SERVICE_NAMES[serviceType][language]}</MeetingFact>
    </dl>
  );
}
