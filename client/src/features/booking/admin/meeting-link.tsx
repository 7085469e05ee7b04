import { useQuery } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { settingsQuery } from '@/lib/admin/settings';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { ApiError, api } from '@/lib/api';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Fact } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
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

/** Saved by a button, unlike the notes, because saving writes to the customer. */
export function MeetingLinkForm({ appointment: { id, meetingLink, phone } }: Props): ReactNode {
  const t = useBookingAdminMessages().link;
  const defaultLink = useDefaultLink();
  const path = requestPath('appointment', id);
  const key = `${path}/meeting-link`;
  const typed = useDraft(key);
  const isEdited = typed !== undefined;
  const save = useChange({
    send: (text: string) =>
      api(`${path}/status`, {
        method: 'PATCH',
        body: { meetingLink: text, expected: conflict.expected() },
      }),
    updates: path,
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess(saved, text): void {
      conflict.rebase({ meetingLink: saved.meetingLink });
      settleDraft(key, text);
    },
  });
  const progress = { isEdited, isSaving: save.isPending };
  const conflict: Conflict<{ meetingLink: string | null }> = useConflict(key, { meetingLink }, progress);
  const isUnreachable = useCallAlerts()?.unreachable.includes(id);
  const without = defaultLink ? t.usesDefault : isUnreachable || !phone ? t.missing : t.usesPhone;

  function type(text: string): void {
    if (text.trim() === (meetingLink ?? '')) discardDraft(key);
    else writeDraft(key, text);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isEdited) save.mutate(typed);
  }

  return (
    <form noValidate onSubmit={submit}>
      <TextField
        type="url"
        label={t.label}
        placeholder="https://"
        hint={meetingLink || isEdited ? t.notifies : without}
        error={isEdited && save.error instanceof ApiError ? save.error.fields.meetingLink : undefined}
        value={typed ?? meetingLink ?? ''}
        onChange={({ target }) => type(target.value)}
      />
      {conflict.exists ? (
        <ConflictNotice
          theirs={meetingLink}
          className="mt-3"
          onKeepMine={() => {
            conflict.rebase({ meetingLink });
            save.mutate(typed ?? '');
          }}
          onLoadTheirs={() => discardDraft(key)}
        />
      ) : (
        isEdited && (
          <div className="mt-3 flex gap-2">
            <Button type="submit" size="sm" busy={save.isPending}>
              {t.save}
            </Button>
            <Button variant="ghost" size="sm" onClick={() => discardDraft(key)}>
              {t.discard}
            </Button>
          </div>
        )
      )}
    </form>
  );
}
