import { MAX_SIGNATURE } from '@shared/rules/composer';
import { LANGUAGES, type Localized } from '@shared/rules/language';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { adminQuery, isRefusal } from '@/lib/admin/query';
import { useSavingMessages } from '@/lib/admin/settings-messages';
import { useMember } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { TextAreaField } from '@/ui/field';
import { ErrorState, LoadingState } from '@/ui/states';
import { SIGNATURE } from './api';
import { useConversationMessages } from './messages';

type Props = { onSaved?(): void };

function SignatureForm({ stored, onSaved }: Props & { stored: Localized }): ReactNode {
  const t = useConversationMessages().signature;
  const saving = useSavingMessages();
  const key = `signature/${useMember()?.id}`;
  const draft = useDraft(key);
  const values: Localized = draft ? JSON.parse(draft) : stored;
  const save = useChange({
    send: (sent: Localized): Promise<Localized> =>
      api(SIGNATURE, { method: 'PUT', body: { ...sent, expected: conflict.expected() } }),
    updates: SIGNATURE,
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess(saved, sent): void {
      conflict.rebase(saved);
      settleDraft(key, JSON.stringify(sent));
      onSaved?.();
    },
  });
  const conflict: Conflict<Localized> = useConflict(key, stored, {
    isEdited: Boolean(draft),
    isSaving: save.isPending,
  });

  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-5 sm:grid-cols-2">
      <p className="col-span-full text-base text-muted">{t.lead}</p>
      {LANGUAGES.map((language) => (
        <TextAreaField
          key={language}
          label={t[language]}
          hint={language === 'en' && t.enHint}
          optional={language === 'en'}
          lang={language}
          maxLength={MAX_SIGNATURE}
          value={values[language]}
          error={isRefusal(save.error) ? save.error.fields[language] : undefined}
          onChange={({ target }) => {
            writeDraft(key, JSON.stringify({ ...values, [language]: target.value }));
            settleDraft(key, JSON.stringify(stored));
          }}
        />
      ))}
      {conflict.exists && (
        <ConflictNotice
          className="col-span-full"
          theirs={[stored.it, stored.en].filter(Boolean).join('\n\n')}
          onLoadTheirs={() => discardDraft(key)}
          onKeepMine={() => {
            conflict.rebase(stored);
            save.mutate(values);
          }}
        />
      )}
      <div className="col-span-full flex flex-wrap items-center gap-3">
        <Button busy={save.isPending} onClick={() => save.mutate(values)}>
          {t.save}
        </Button>
        <p role="status" className="text-sm text-muted">
          {draft && saving.unsaved}
        </p>
      </div>
    </div>
  );
}

export function SignaturePanel({ onSaved }: Props): ReactNode {
  const { data, error, refetch } = useQuery(adminQuery(SIGNATURE));
  if (data) return <SignatureForm stored={data} onSaved={onSaved} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}
