import { ROLE_NAMES } from '@shared/rules/role-words';
import { type ReactNode, useState } from 'react';
import { useMember } from '@/lib/admin/team';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { nameOf, type Teammate } from './api';
import { InvitationState } from './invitation-state';
import { RemoveDialog, RoleDialog } from './member-dialogs';
import { useTeamMessages } from './messages';

export function MemberRow({ member }: { member: Teammate }): ReactNode {
  const t = useTeamMessages();
  const language = useLanguage();
  const isSelf = useMember()?.id === member.id;
  const [dialog, setDialog] = useState<'role' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const { email, name, role, isAdminEmail, lastSignInAt, invitation } = member;
  return (
    <li className="flex flex-wrap items-start gap-x-6 gap-y-3 border-t py-4 wrap-anywhere">
      <div className="min-w-0 grow basis-60 text-sm text-muted">
        <p className="text-base">
          <span className="font-semibold text-text">{nameOf(member)}</span>
          {isSelf && ` (${t.you})`}
        </p>
        <p>
          <span className="font-medium text-text">{ROLE_NAMES[role][language]}</span>
          {name && ` · ${email}`}
        </p>
        <p>{lastSignInAt ? t.lastSignIn(formatDate(lastSignInAt, language, 'dateTime')) : t.neverSignedIn}</p>
      </div>
      {isAdminEmail || isSelf ? (
        <p className="text-sm text-muted sm:max-w-52 sm:text-right">{isAdminEmail ? t.alwaysOwner : t.ownRole}</p>
      ) : (
        <div className="flex gap-2">
          <Button
            variant="secondary"
            size="sm"
            aria-label={`${t.change.button}: ${nameOf(member)}`}
            onClick={() => setDialog('role')}
          >
            {t.change.button}
          </Button>
          <Button
            variant="secondary"
            size="sm"
            aria-label={`${t.remove.button}: ${nameOf(member)}`}
            onClick={() => setDialog('remove')}
          >
            {t.remove.button}
          </Button>
        </div>
      )}
      {invitation && !isAdminEmail && <InvitationState member={member} invitation={invitation} />}
      {dialog === 'role' && <RoleDialog member={member} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog member={member} onClose={close} />}
    </li>
  );
}
