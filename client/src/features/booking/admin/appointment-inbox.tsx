import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { AppointmentActions } from './appointment-actions';
import { AppointmentTime } from './appointment-time';
import { useBookingAdminMessages } from './messages';

export function AppointmentInbox(slots: InboxSlots<'appointment'>): ReactNode {
  const t = useBookingAdminMessages();
  const { request } = useAdminMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  return (
    <Inbox
      kind="appointment"
      label={t.label}
      empty={t.empty}
      columns={[
        { header: fields.company, cell: ({ company }) => company ?? request.private },
        { header: fields.service, cell: ({ serviceType }) => SERVICE_NAMES[serviceType][language], width: 'w-40' },
        {
          header: t.when,
          cell: ({ appointmentDate }) => <AppointmentTime startsAt={appointmentDate} />,
          width: 'w-56',
          card: 'line',
        },
      ]}
      facts={({ serviceType, appointmentDate, duration, meetingLink }) => (
        <>
          <Fact name={fields.service}>{SERVICE_NAMES[serviceType][language]}</Fact>
          <Fact name={t.when}>
            <AppointmentTime startsAt={appointmentDate} isLong />
            <span className="block text-muted">{t.romeTime(duration)}</span>
          </Fact>
          <Fact name={t.meetingLink}>
            {meetingLink && (
              <a className="link" href={meetingLink} target="_blank" rel="noreferrer">
                {meetingLink}
              </a>
            )}
          </Fact>
        </>
      )}
      content={({ notes }) => <WrittenText title={t.customerNotes} text={notes} />}
      footer={(appointment) => <AppointmentActions appointment={appointment} />}
      {...slots}
    />
  );
}
