import { ROLE_NAMES, ROLE_SCOPES } from '@shared/rules/role-words';
import { ROLES } from '@shared/rules/roles';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Register } from '@/ui/register';
import { ErrorState, LoadingState } from '@/ui/states';
import { TEAM, useHasMailServer } from './api';
import { InviteDialog } from './invite-dialog';
import { MemberRow } from './member-row';
import { useTeamMessages } from './messages';

/** How often the list is re-read while an invitation is on its way. */
const WATCH_MS = 3000;

/** `children` come between the members and the description of the roles. */
export function TeamPanel({ children }: { children: ReactNode }): ReactNode {
  const t = useTeamMessages();
  const language = useLanguage();
  const hasMailServer = useHasMailServer();
  const [isInviting, setIsInviting] = useState(false);
  const team = useQuery({
    ...adminQuery(TEAM),
    refetchInterval: ({ state }) =>
      hasMailServer && state.data?.some(({ invitation }) => invitation?.status === 'waiting') ? WATCH_MS : false,
  });
  if (!team.data) return team.error ? <ErrorState error={team.error} onRetry={team.refetch} /> : <LoadingState />;
  const roles = ROLES.map((role) => ({ term: ROLE_NAMES[role][language], text: ROLE_SCOPES[role][language] }));
  return (
    <>
      <p className="mb-5 max-w-prose text-base text-muted">{t.intro}</p>
      <ul aria-label={t.members} className="mb-5 border-b">
        {team.data.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
      </ul>
      <Button onClick={() => setIsInviting(true)}>{t.invite.title}</Button>
      {children}
      <h3 className="mt-10 mb-3 text-base font-semibold">{t.roles}</h3>
      <Register entries={roles} className="text-sm" />
      {isInviting && <InviteDialog onClose={() => setIsInviting(false)} />}
    </>
  );
}
