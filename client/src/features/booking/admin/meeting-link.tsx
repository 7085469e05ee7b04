import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { discardDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { settingsQuery } from '@/lib/admin/settings';
import { api } from '@/lib/api';
import { Fact } from '@/ui/admin/details';
import { MeetingLinkForm } from '@/ui/admin/meeting-link-form';
import { useCallAlerts } from './alerts';
import { useBookingAdminMessages } from './messages';

type Props = { appointment: RequestOf<'appointment'> };

function useDefaultLink(): string | null | undefined {
  return useQuery(settingsQuery).data?.availability?.meetingLink;
}

/** The link that the customer has been given: the booking's own, else the default one. */
export function MeetingLinkFact({ appointment: { meetingLink, status } }: Props): ReactNode {
  const t = useBookingAdminMessages();
  const defaultLink = useDefaultLink();
  const link = meetingLink ?? (status === 'scheduled' ? defaultLink : null);
  return (
    <Fact name={t.meetingLink}>
      {link && (
        <a className="link" href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
      )}
    </Fact>
  );
}

export function OwnMeetingLink({ appointment: { id, meetingLink, phone } }: Props): ReactNode {
  const t = useBookingAdminMessages().link;
  const defaultLink = useDefaultLink();
  const path = requestPath('appointment', id);
  const key = `${path}/meeting-link`;
  const isEdited = useDraft(key) !== undefined;
  const isUnreachable = useCallAlerts()?.unreachable.includes(id);
  const without = defaultLink ? t.usesDefault : isUnreachable || !phone ? t.missing : t.usesPhone;
  return (
    <MeetingLinkForm
      meetingLink={meetingLink}
      draftKey={key}
      onType={(text) => (text.trim() === (meetingLink ?? '') ? discardDraft(key) : writeDraft(key, text))}
      send={(body) => api(`${path}/status`, { method: 'PATCH', body })}
      updates={path}
      words={t}
      hint={meetingLink || isEdited ? t.notifies : without}
    />
  );
}
