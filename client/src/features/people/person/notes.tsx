import { MAX_LENGTH } from '@shared/rules/limits';
import { type ReactNode, useRef, useState } from 'react';
import { settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api, newIdempotencyKey } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField } from '@/ui/field';
import { usePersonMessages } from './messages';
import { type Person, personPath } from './person';

/** Its text is kept while the admin looks at a request or an offer. */
export function NewNote({ personId }: { personId: string }): ReactNode {
  const t = usePersonMessages().notes;
  const path = `${personPath(personId)}/notes` as const;
  const text = useDraft(path) ?? '';
  const key = useRef(newIdempotencyKey());
  const field = useRef<HTMLTextAreaElement>(null);
  const add = useChange({
    send: (sent: string) => api(path, { body: { text: sent }, idempotencyKey: key.current }),
    failure: t.failure,
    onSuccess(_, sent): void {
      key.current = newIdempotencyKey();
      settleDraft(path, sent);
    },
  });
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextAreaField
        ref={field}
        label={t.label}
        hint={t.hint}
        rows={2}
        maxLength={MAX_LENGTH.message}
        value={text}
        onChange={({ target }) => {
          writeDraft(path, target.value);
          settleDraft(path, '');
        }}
      />
      <Button
        variant={text.trim() ? 'primary' : 'secondary'}
        size="sm"
        className="justify-self-start"
        busy={add.isPending}
        onClick={() => (text.trim() ? add.mutate(text) : field.current?.focus())}
      >
        {t.add}
      </Button>
    </div>
  );
}

export function EditNoteButton({ personId, note }: { personId: string; note: Person['notes'][number] }): ReactNode {
  const t = usePersonMessages().notes;
  const path = `${personPath(personId)}/notes/${note.id}` as const;
  const [step, setStep] = useState<'editing' | 'asking' | null>(null);
  const [typed, setTyped] = useState<string>();
  // Closing the dialog gives the edit up. In case that was a slip, the next opening offers it back.
  const [abandoned, setAbandoned] = useState<string>();
  const text = typed ?? note.text;
  function close(unsaved?: string): void {
    setAbandoned(unsaved);
    setTyped(undefined);
    setStep(null);
  }
  const onSuccess = (): void => close();
  const save = useChange({
    send: () => api(path, { method: 'PUT', body: { text, expected: conflict.expected() } }),
    failure: t.failure,
    onSuccess,
  });
  const stored = { text: note.text };
  const conflict: Conflict<typeof stored> = useConflict(path, stored, {
    isEdited: typed !== undefined,
    isSaving: save.isPending,
  });
  const remove = useChange({ send: () => api(path, { method: 'DELETE' }), failure: t.removeFailure, onSuccess });
  return (
    <>
      <button type="button" className="link -my-1 py-1" onClick={() => setStep('editing')}>
        {t.edit}
      </button>
      <Dialog
        open={step !== null}
        onOpenChange={() => close(typed ?? abandoned)}
        title={t.title}
        footer={
          <>
            <Button variant="danger" className="mr-auto" onClick={() => setStep('asking')}>
              {t.remove}
            </Button>
            <Button busy={save.isPending} onClick={() => (text.trim() ? save.mutate() : setStep('asking'))}>
              {t.save}
            </Button>
          </>
        }
      >
        <TextAreaField
          label={t.editLabel}
          rows={8}
          maxLength={MAX_LENGTH.message}
          value={text}
          onChange={({ target }) => setTyped(target.value)}
        />
        {typed === undefined && abandoned?.trim() && abandoned !== note.text && (
          <button type="button" className="link mt-3 py-1 text-sm" onClick={() => setTyped(abandoned)}>
            {t.resume}
          </button>
        )}
        {conflict.exists && (
          <ConflictNotice
            className="mt-4"
            theirs={note.text}
            onKeepMine={() => {
              conflict.rebase(stored);
              save.mutate();
            }}
            onLoadTheirs={() => setTyped(undefined)}
          />
        )}
        <ConfirmDialog
          open={step === 'asking'}
          onOpenChange={() => setStep('editing')}
          title={t.confirm}
          description={t.confirmText}
          confirmLabel={t.remove}
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
        />
      </Dialog>
    </>
  );
}
