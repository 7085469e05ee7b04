import type { Language } from '@shared/rules/language';
import { MAX_LENGTH } from '@shared/rules/limits';
import type { Role } from '@shared/rules/roles';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api, newIdempotencyKey } from '@/lib/api';
import { useDraftState } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { nameOf, TEAM, useHasMailServer } from './api';
import { LanguageField, RoleField } from './fields';
import { useTeamMessages } from './messages';

type Typed = { email: string; name: string; role?: Role; language?: Language };

// No role is chosen beforehand, so that nobody gets one by oversight.
const BLANK: Typed = { email: '', name: '' };

export function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTeamMessages();
  const { cancel } = useCommonMessages();
  const pageLanguage = useLanguage();
  const hasMailServer = useHasMailServer();
  const formId = useId();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [typed, setTyped] = useDraftState(TEAM, BLANK);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const language = typed.language ?? pageLanguage;
  const invite = useChange({
    send: (role: Role) => api(TEAM, { body: { ...typed, role, language }, idempotencyKey }),
    success: (member) => ({ title: t.invite.done(nameOf(member)) }),
    failure: t.invite.failure,
    onSuccess(): void {
      setTyped(BLANK);
      onClose();
    },
  });
  const errors = isRefusal(invite.error) ? invite.error.fields : {};

  function submit(event: FormEvent): void {
    event.preventDefault();
    setWasSubmitted(true);
    if (typed.role) invite.mutate(typed.role);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.invite.title}
      description={hasMailServer ? t.invite.byMail : t.invite.noServer}
      footer={
        <>
          <Button variant="ghost" onClick={onClose}>
            {cancel}
          </Button>
          <Button type="submit" form={formId} busy={invite.isPending}>
            {t.invite.confirm}
          </Button>
        </>
      }
    >
      <form id={formId} noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
        <TextField
          label={t.invite.email}
          type="email"
          required
          autoComplete="off"
          value={typed.email}
          error={errors.email}
          onChange={({ target }) => setTyped({ ...typed, email: target.value })}
        />
        <TextField
          label={t.name}
          optional
          autoComplete="off"
          maxLength={MAX_LENGTH.name}
          value={typed.name}
          error={errors.name}
          onChange={({ target }) => setTyped({ ...typed, name: target.value })}
        />
        <RoleField
          value={typed.role}
          error={wasSubmitted && !typed.role ? t.invite.chooseRole : undefined}
          onChange={(role) => setTyped({ ...typed, role })}
        />
        <LanguageField value={language} onChange={(chosen) => setTyped({ ...typed, language: chosen })} />
      </form>
    </Dialog>
  );
}
