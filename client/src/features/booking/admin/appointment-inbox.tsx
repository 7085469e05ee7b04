import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { useWeekParam } from '@/ui/admin/calendar/week-switch';
import { WeekView } from '@/ui/admin/calendar/week-view';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { AppointmentActions } from './appointment-actions';
import { AppointmentTime } from './appointment-time';
import { BurstNotice } from './burst-notice';
import { CalendarActions } from './calendar-actions';
import { ClashNotice } from './clashes';
import { MeetingLinkFact, OwnMeetingLink } from './meeting-link';
import { useBookingAdminMessages } from './messages';

export function AppointmentInbox(slots: InboxSlots<'appointment'>): ReactNode {
  const t = useBookingAdminMessages();
  const { request } = useAdminMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  const week = useWeekParam();
  return (
    <>
      <BurstNotice />
      <Inbox
        kind="appointment"
        label={t.label}
        empty={t.empty}
        columns={[
          { header: fields.company, cell: ({ company }) => company ?? request.private },
          {
            header: fields.service,
            cell: ({ serviceType }) => SERVICE_NAMES[serviceType][language],
            width: 'w-40',
            isMinor: true,
          },
          {
            header: t.when,
            sortsBy: 'appointmentDate',
            cell: (appointment) => <AppointmentTime appointment={appointment} />,
            width: 'w-56',
            card: 'line',
          },
        ]}
        facts={(appointment) => (
          <>
            <Fact name={fields.service}>{SERVICE_NAMES[appointment.serviceType][language]}</Fact>
            <Fact name={t.when}>
              <AppointmentTime appointment={appointment} isLong />
              <span className="block text-muted">{t.romeTime(appointment.duration)}</span>
            </Fact>
            <MeetingLinkFact appointment={appointment} />
          </>
        )}
        content={(appointment) => (
          <>
            <ClashNotice appointment={appointment} />
            <WrittenText title={t.customerNotes} text={appointment.notes} />
            {appointment.status === 'scheduled' && !appointment.isSpam && (
              <OwnMeetingLink key={appointment.id} appointment={appointment} />
            )}
          </>
        )}
        footer={(appointment) => <AppointmentActions appointment={appointment} />}
        {...slots}
        actions={
          <>
            {slots.actions}
            <CalendarActions />
          </>
        }
        view={
          week === null ? undefined : (
            <WeekView kind="appointment" week={week} note={t.weekNote} actions={<CalendarActions />} />
          )
        }
      />
    </>
  );
}
