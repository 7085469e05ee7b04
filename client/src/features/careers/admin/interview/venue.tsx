import type { FormEvent, ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { ApiError, api } from '@/lib/api';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import type { Interview } from './api';
import { useInterviewMessages } from './messages';

/** Where a booked interview takes place. Its link is saved by a button, because saving writes to the candidate. */
export function Venue({
  interview: { id, meetingLink, defaultMeetingLink, phone },
}: {
  interview: Interview;
}): ReactNode {
  const t = useInterviewMessages().link;
  const path = `/api/admin/interviews/${id}/link` as const;
  const typed = useDraft(path);
  const link = meetingLink ?? defaultMeetingLink;
  const save = useChange({
    send: (text: string) => api(path, { method: 'PATCH', body: { meetingLink: text, expected: conflict.expected() } }),
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess: (_, text) => settleDraft(path, text),
  });
  const progress = { isEdited: typed !== undefined, isSaving: save.isPending };
  const conflict: Conflict<{ meetingLink: string | null }> = useConflict(path, { meetingLink }, progress);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (typed !== undefined) save.mutate(typed);
  }

  if (typed === undefined) {
    return (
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
    );
  }
  return (
    <form noValidate onSubmit={submit}>
      <TextField
        autoFocus
        type="url"
        label={t.label}
        placeholder={defaultMeetingLink ?? 'https://'}
        hint={t.notifies}
        error={save.error instanceof ApiError ? save.error.fields.meetingLink : undefined}
        value={typed}
        onChange={({ target }) => writeDraft(path, target.value)}
      />
      {conflict.exists ? (
        <ConflictNotice
          theirs={meetingLink}
          className="mt-3"
          onKeepMine={() => {
            conflict.rebase({ meetingLink });
            save.mutate(typed);
          }}
          onLoadTheirs={() => discardDraft(path)}
        />
      ) : (
        <div className="mt-3 flex gap-2">
          <Button type="submit" size="sm" busy={save.isPending}>
            {t.save}
          </Button>
          <Button variant="ghost" size="sm" onClick={() => discardDraft(path)}>
            {t.discard}
          </Button>
        </div>
      )}
    </form>
  );
}
