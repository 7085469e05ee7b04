import type { FormEvent, ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { ApiError } from '@/lib/api';
import { Button } from '../button';
import { TextField } from '../field';
import { ConflictNotice } from './conflict-notice';

type Stored = { meetingLink: string | null };

type Props = Stored & {
  /** What the typed link is kept under until it is saved. `onType` writes it. */
  draftKey: string;
  onType(text: string): void;
  send(body: { meetingLink: string; expected: Stored }): Promise<Stored>;
  /** The path that reads what `send` answers, if there is one. */
  updates?: string;
  words: Record<'label' | 'save' | 'discard' | 'saved' | 'failure', string>;
  hint: string;
  placeholder?: string | null;
  /** It shows, and takes the focus, once the caller has started a draft. */
  onlyWhileEdited?: boolean;
};

/** The link of a call or an interview. Saved by a button, unlike notes, because saving writes to whoever booked. */
export function MeetingLinkForm(props: Props): ReactNode {
  const { meetingLink, draftKey, onType, send, updates, words, hint, placeholder, onlyWhileEdited } = props;
  const typed = useDraft(draftKey);
  const isEdited = typed !== undefined;
  const save = useChange({
    send: (text: string) => send({ meetingLink: text, expected: conflict.expected() }),
    updates,
    success: () => ({ title: words.saved }),
    failure: words.failure,
    onSuccess(saved, text): void {
      conflict.rebase({ meetingLink: saved.meetingLink });
      settleDraft(draftKey, text);
    },
  });
  const conflict: Conflict<Stored> = useConflict(draftKey, { meetingLink }, { isEdited, isSaving: save.isPending });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isEdited) save.mutate(typed);
  }

  if (onlyWhileEdited && !isEdited) return null;
  return (
    <form noValidate onSubmit={submit}>
      <TextField
        autoFocus={onlyWhileEdited}
        type="url"
        label={words.label}
        placeholder={placeholder ?? 'https://'}
        hint={hint}
        error={isEdited && save.error instanceof ApiError ? save.error.fields.meetingLink : undefined}
        value={typed ?? meetingLink ?? ''}
        onChange={({ target }) => onType(target.value)}
      />
      {conflict.exists ? (
        <ConflictNotice
          theirs={meetingLink}
          className="mt-3"
          onKeepMine={() => {
            conflict.rebase({ meetingLink });
            save.mutate(typed ?? '');
          }}
          onLoadTheirs={() => discardDraft(draftKey)}
        />
      ) : (
        isEdited && (
          <div className="mt-3 flex gap-2">
            <Button type="submit" size="sm" busy={save.isPending}>
              {words.save}
            </Button>
            <Button variant="ghost" size="sm" onClick={() => discardDraft(draftKey)}>
              {words.discard}
            </Button>
          </div>
        )
      )}
    </form>
  );
}
