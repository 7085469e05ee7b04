import { useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { settingsQuery } from '@/lib/admin/settings';
import { useChange } from '@/lib/admin/use-change';
import { ApiError, api } from '@/lib/api';
import { Fact } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { useBookingAdminMessages } from './messages';

type Props = { appointment: RequestOf<'appointment'> };

function useDefaultLink(): string | null | undefined {
  return useQuery(settingsQuery).data?.availability.meetingLink;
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
  const [typed, setTyped] = useState<string>();
  const path = requestPath('appointment', id);
  const save = useChange({
    send: () => api(`${path}/status`, { method: 'PATCH', body: { meetingLink: typed } }),
    updates: path,
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess: () => setTyped(undefined),
  });
  const isEdited = typed !== undefined && typed.trim() !== (meetingLink ?? '');
  const without = defaultLink ? t.usesDefault : phone ? t.usesPhone : t.missing;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isEdited) save.mutate();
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
        onChange={({ target }) => setTyped(target.value)}
      />
      {isEdited && (
        <Button type="submit" size="sm" className="mt-3" busy={save.isPending}>
          {t.save}
        </Button>
      )}
    </form>
  );
}
