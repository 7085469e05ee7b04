import { isOn } from '@shared/rules/bookings';
import { SERVICE_NAMES } from '@shared/rules/services';
import { SLOT_MINUTES } from '@shared/rules/slots';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { ChosenTime } from '../chosen-time';
import type { Booking } from './api';
import { useOwnBookingMessages } from './messages';

function Row({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-6 border-b py-3 sm:grid-cols-4 sm:items-baseline">
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="min-w-0 sm:col-span-3">{children}</dd>
    </div>
  );
}

export function BookingFacts({ booking }: { booking: Booking }): ReactNode {
  const t = useOwnBookingMessages();
  const language = useLanguage();
  const { state, appointmentDate, serviceType, meetingLink, phone } = booking;
  return (
    <dl className="mt-8 border-t">
      <Row name={isOn(state) ? t.when : t.wasFor}>
        <ChosenTime startsAt={appointmentDate} className="" />
      </Row>
      {isOn(state) && (
        <>
          <Row name={t.length}>{t.minutes(SLOT_MINUTES)}</Row>
          <Row name={t.how}>
            {meetingLink ? t.byLink : phone ? t.byPhone(phone) : t.linkFollows}
            {meetingLink && (
              <a className="link block wrap-anywhere" href={meetingLink} target="_blank" rel="noreferrer">
                {meetingLink}
              </a>
            )}
          </Row>
        </>
      )}
      <Row name={t.topic}>{SERVICE_NAMES[serviceType][language]}</Row>
    </dl>
  );
}
