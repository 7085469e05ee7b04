import { ROLE_NAMES } from '@shared/rules/role-words';
import { type ReactNode, useState } from 'react';
import { useMember } from '@/lib/admin/team';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { nameOf, type Teammate } from './api';
import { InvitationState } from './invitation-state';
import { EndAccessDialog, RoleDialog } from './member-dialogs';
import { useTeamMessages } from './messages';

type Action = 'change' | 'signOut' | 'remove';

export function MemberRow({ member }: { member: Teammate }): ReactNode {
  const t = useTeamMessages();
  const language = useLanguage();
  const isSelf = useMember()?.id === member.id;
  const [dialog, setDialog] = useState<Action>();
  const close = (): void => setDialog(undefined);
  const { email, name, role, isAdminEmail, lastSignInAt, invitation } = member;
  const isFixed = isAdminEmail || isSelf;
  const opener = (action: Action): ReactNode => (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`${t[action].button}: ${nameOf(member)}`}
      onClick={() => setDialog(action)}
    >
      {t[action].button}
    </Button>
  );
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
      <div className="flex flex-wrap items-start gap-2 sm:justify-end">
        {isFixed && (
          <p className="text-sm text-muted sm:max-w-52 sm:text-right">{isAdminEmail ? t.alwaysOwner : t.ownRole}</p>
        )}
        {!isFixed && opener('change')}
        {!isSelf && lastSignInAt && opener('signOut')}
        {!isFixed && opener('remove')}
      </div>
      {invitation && !isAdminEmail && <InvitationState member={member} invitation={invitation} />}
      {dialog === 'change' && <RoleDialog member={member} onClose={close} />}
      {dialog && dialog !== 'change' && <EndAccessDialog member={member} how={dialog} onClose={close} />}
    </li>
  );
}
