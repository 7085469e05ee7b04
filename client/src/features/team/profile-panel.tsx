import type { Language } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import { ROLE_NAMES, ROLE_SCOPES } from '@shared/rules/role-words';
import type { MemberProfile } from '@shared/schema';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { adminQuery, isRefusal } from '@/lib/admin/query';
import { useSavingMessages } from '@/lib/admin/settings-messages';
import { useColleagues } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { userQuery } from '@/lib/user';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { ErrorState, LoadingState } from '@/ui/states';
import { LanguageField } from './fields';
import { useTeamMessages } from './messages';

const ACCOUNT = '/api/admin/account';

type Values = { name: string | null; language: Language };

const valuesOf = ({ name, language }: Values): Values => ({ name: name || null, language });

function ProfileForm({ profile }: { profile: MemberProfile }): ReactNode {
  const t = useTeamMessages();
  const saving = useSavingMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const hasColleagues = useColleagues().length > 1;
  // Someone else may sign in on this page after the session ends.
  const key = `profile/${profile.id}`;
  const stored = valuesOf(profile);
  const draft = useDraft(key);
  const values: Values = draft ? JSON.parse(draft) : stored;

  function edit(changes: Partial<Values>): void {
    writeDraft(key, JSON.stringify(valuesOf({ ...values, ...changes })));
    settleDraft(key, JSON.stringify(stored));
  }

  const save = useChange({
    send: (sent: Values): Promise<MemberProfile> =>
      api(ACCOUNT, { method: 'PATCH', body: { ...sent, expected: conflict.expected() } }),
    updates: ACCOUNT,
    success: () => ({ title: t.profile.saved }),
    failure: t.profile.failure,
    onSuccess(saved, sent): void {
      conflict.rebase(valuesOf(saved));
      settleDraft(key, JSON.stringify(sent));
      void client.invalidateQueries({ queryKey: userQuery.queryKey });
    },
  });
  const conflict: Conflict<Values> = useConflict(key, stored, { isEdited: Boolean(draft), isSaving: save.isPending });

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(values);
      }}
    >
      <p className="max-w-prose text-base text-muted wrap-anywhere">
        {t.profile.signedInAs(profile.email)}
        {hasColleagues && (
          <span className="block">
            <span className="font-medium text-text">{ROLE_NAMES[profile.role][language]}.</span>{' '}
            {ROLE_SCOPES[profile.role][language]}
          </span>
        )}
      </p>
      <div className="grid grid-cols-1 gap-x-6 gap-y-5 sm:grid-cols-2">
        <TextField
          label={t.name}
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
          hint={t.profile.nameHint}
          value={values.name ?? ''}
          error={isRefusal(save.error) ? save.error.fields.name : undefined}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <LanguageField
          value={values.language}
          hint={t.profile.languageHint}
          onChange={(chosen) => edit({ language: chosen })}
        />
      </div>
      {conflict.exists && (
        <ConflictNotice
          theirs={[stored.name, t.languages[stored.language]].filter(Boolean).join(' · ')}
          onLoadTheirs={() => discardDraft(key)}
          onKeepMine={() => {
            conflict.rebase(stored);
            save.mutate(values);
          }}
        />
      )}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" busy={save.isPending}>
          {saving.save}
        </Button>
        <p role="status" className="text-sm text-muted">
          {draft && saving.unsaved}
        </p>
      </div>
    </form>
  );
}

export function ProfilePanel(): ReactNode {
  const { data, error, refetch } = useQuery(adminQuery(ACCOUNT));
  if (data) return <ProfileForm profile={data} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}
