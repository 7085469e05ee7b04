import { ROLE_NAMES } from '@shared/rules/role-words';
import { hasArea } from '@shared/rules/roles';
import { type ReactNode, useState } from 'react';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { nameOf, TEAM, type Teammate } from './api';
import { RoleField } from './fields';
import { useTeamMessages } from './messages';

const ASSIGNED_AREAS = ['sales', 'hiring'] as const;

type Props = { member: Teammate; onClose(): void };

export function RoleDialog({ member, onClose }: Props): ReactNode {
  const t = useTeamMessages().change;
  const language = useLanguage();
  // The list is re-read behind the dialog, so what the owner saw is kept apart from it.
  const [seen] = useState(member.role);
  const [role, setRole] = useState(seen);
  const lost = ASSIGNED_AREAS.filter((area) => hasArea(seen, area) && !hasArea(role, area));
  const change = useChange({
    send: () => api(`${TEAM}/${member.id}`, { method: 'PATCH', body: { role, expected: { role: seen } } }),
    success: (changed) => ({ title: t.done(nameOf(changed), ROLE_NAMES[changed.role][language]) }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.title(nameOf(member))}
      description={t.text}
      variant="primary"
      confirmLabel={t.button}
      busy={change.isPending}
      onConfirm={() => change.mutate(undefined, { onError: (error) => isRefusal(error) && onClose() })}
    >
      <RoleField value={role} onChange={setRole} />
      <p role="status" className="mt-3 text-sm text-warning empty:mt-0">
        {lost.map((area) => t.frees[area]).join(' ')}
      </p>
    </ConfirmDialog>
  );
}

const ENDING_PATHS = { signOut: '/sessions', remove: '' } as const;

/** Ends a member's sessions, or their membership. */
export function EndAccessDialog({ member, how, onClose }: Props & { how: keyof typeof ENDING_PATHS }): ReactNode {
  const t = useTeamMessages()[how];
  const end = useChange({
    send: () => api(`${TEAM}/${member.id}${ENDING_PATHS[how]}`, { method: 'DELETE' }),
    success: () => ({ title: t.done(nameOf(member)) }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.title(nameOf(member))}
      description={t.text}
      confirmLabel={t.confirm}
      busy={end.isPending}
      onConfirm={end.mutate}
    />
  );
}
