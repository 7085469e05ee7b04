import type { ReactNode } from 'react';
import { useDraft, writeDraft } from '@/lib/admin/drafts';
import { api } from '@/lib/api';
import { MeetingLinkForm } from '@/ui/admin/meeting-link-form';
import type { Interview } from './api';
import { useInterviewMessages } from './messages';

/** Where a booked interview takes place, and on request the form that changes it. */
export function Venue({ interview }: { interview: Interview }): ReactNode {
  const { id, meetingLink, defaultMeetingLink, phone } = interview;
  const t = useInterviewMessages().link;
  const path = `/api/admin/interviews/${id}/link` as const;
  const isEdited = useDraft(path) !== undefined;
  const link = meetingLink ?? defaultMeetingLink;
  return (
    <>
      {!isEdited && (
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          {link ? (
            <a className="link min-w-0 truncate" href={link} target="_blank" rel="noreferrer">
              {link}
            </a>
          ) : (
            <p className={phone ? undefined : 'text-warning'}>{phone ? t.byPhone(phone) : t.missing}</p>
          )}
          <button type="button" className="link min-h-8" onClick={() => writeDraft(path, meetingLink ?? '')}>
            {link ? t.change : t.add}
          </button>
        </div>
      )}
      <MeetingLinkForm
        onlyWhileEdited
        meetingLink={meetingLink}
        draftKey={path}
        onType={(text) => writeDraft(path, text)}
        send={(body) => api(path, { method: 'PATCH', body })}
        words={t}
        hint={t.notifies}
        placeholder={defaultMeetingLink}
      />
    </>
  );
}
