import type { ReplyArea } from '@shared/rules/composer';
import { LANGUAGES } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import type { SavedReply } from '@shared/schema';
import type { ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { useConversationMessages } from '../messages';

type Values = Omit<SavedReply, 'id'>;
/** A new one has no id. */
export type EditedReply = Values & { id?: string };

type Props = { path: `/api/admin/saved-replies/${ReplyArea}`; reply: EditedReply; onClose(): void };

/** Escape and Back keep what was typed for the next opening. Only Annulla gives it up. */
export function ReplyEditor({ path, reply: { id, ...stored }, onClose }: Props): ReactNode {
  const t = useConversationMessages().replies;
  const common = useCommonMessages();
  const key = `${path}/${id ?? JSON.stringify(stored)}`;
  const draft = useDraft(key);
  const values: Values = draft ? JSON.parse(draft) : stored;

  function edit(changes: Partial<Values>): void {
    writeDraft(key, JSON.stringify({ ...values, ...changes }));
    settleDraft(key, JSON.stringify(stored));
  }

  function finish(): void {
    discardDraft(key);
    onClose();
  }

  const add = (body: Values): Promise<SavedReply> => api(path, { body });
  const save = useChange({
    send: (): Promise<SavedReply> =>
      id ? api(`${path}/${id}`, { method: 'PUT', body: { ...values, expected: conflict.expected() } }) : add(values),
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess: finish,
  });
  const restore = useChange({ send: add, failure: t.failure });
  const remove = useChange({
    send: () => api(`${path}/${id}`, { method: 'DELETE' }),
    success: () => ({ title: t.removed, action: { label: t.undo, onClick: () => restore.mutate(stored) } }),
    failure: t.removeFailure,
    onSuccess: finish,
  });
  const conflict: Conflict<Values> = useConflict(key, stored, { isEdited: Boolean(draft), isSaving: save.isPending });
  const errors = isRefusal(save.error) ? save.error.fields : {};

  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="wide"
      title={id ? t.editTitle : t.add}
      description={t.hint}
      footer={
        <>
          {id && (
            <Button variant="danger" className="mr-auto" busy={remove.isPending} onClick={() => remove.mutate()}>
              {t.remove}
            </Button>
          )}
          <Button variant="ghost" onClick={finish}>
            {common.cancel}
          </Button>
          <Button busy={save.isPending} onClick={() => save.mutate()}>
            {t.save}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <TextField
          label={t.name}
          className="col-span-full"
          maxLength={MAX_LENGTH.name}
          value={values.name}
          error={errors.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        {LANGUAGES.map((language) => (
          <TextAreaField
            key={language}
            label={t.texts[language]}
            lang={language}
            rows={9}
            value={values.text[language]}
            error={errors[`text.${language}`]}
            onChange={({ target }) => edit({ text: { ...values.text, [language]: target.value } })}
          />
        ))}
        {conflict.exists && (
          <ConflictNotice
            className="col-span-full"
            theirs={[stored.name, stored.text.it, stored.text.en].filter(Boolean).join('\n\n')}
            onLoadTheirs={() => discardDraft(key)}
            onKeepMine={() => {
              conflict.rebase(stored);
              save.mutate();
            }}
          />
        )}
      </div>
    </Dialog>
  );
}
