import type { TeamPasskeys as Team } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useMember } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { Switch } from '@/ui/toggle';
import { usePasskeyMessages } from './messages';

const PATH = '/api/admin/team-passkeys';

function MemberRow({ member }: { member: Team['members'][number] }): ReactNode {
  const t = usePasskeyMessages().team;
  const isSelf = useMember()?.id === member.id;
  const [isAsking, setAsking] = useState(false);
  const { id, name, working, outdated } = member;
  const reset = useChange({
    send: () => api(`/api/admin/team-passkeys/${id}`, { method: 'DELETE' }),
    success: () => ({ title: t.wasReset }),
    failure: t.resetFailure,
    onSuccess: () => setAsking(false),
  });
  return (
    <li className="flex min-h-14 flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <span className="min-w-0 flex-1 text-base wrap-anywhere">{name}</span>
      {!isSelf && working + outdated > 0 && (
        <Button size="sm" variant="ghost" aria-label={t.resetOf(name)} onClick={() => setAsking(true)}>
          {t.reset}
        </Button>
      )}
      {working > 0 ? (
        <Badge tone="success">{t.count(working)}</Badge>
      ) : (
        <Badge tone={outdated > 0 ? 'warning' : 'neutral'}>{outdated > 0 ? t.onlyOutdated : t.none}</Badge>
      )}
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.resetTitle(name)}
        description={t.resetText}
        confirmLabel={t.reset}
        busy={reset.isPending}
        onConfirm={reset.mutate}
      />
    </li>
  );
}

function Requirement({ required, members }: Team): ReactNode {
  const t = usePasskeyMessages().team;
  const me = useMember();
  const [isAsking, setAsking] = useState(false);
  const change = useChange({
    send: (required: boolean) => api(PATH, { method: 'PUT', body: { required } }),
    updates: PATH,
    success: ({ required }) => ({ title: required ? t.required : t.optional }),
    failure: t.failure,
    onSuccess: () => setAsking(false),
  });
  const without = members.filter(({ working }) => working === 0);
  const needsOwnFirst = !required && without.some(({ id }) => id === me?.id);
  return (
    <>
      <Switch
        label={t.require}
        hint={t.requireHint}
        checked={required}
        disabled={needsOwnFirst}
        onChange={() => (required ? change.mutate(false) : setAsking(true))}
      />
      {needsOwnFirst && (
        <p className="mt-2 text-sm">
          {t.ownFirst}{' '}
          <Link className="link" href="/admin/account">
            {t.account}
          </Link>
          .
        </p>
      )}
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        variant="primary"
        title={t.confirmTitle}
        description={t.confirmText}
        confirmLabel={t.confirm}
        busy={change.isPending}
        onConfirm={() => change.mutate(true)}
      >
        {without.length > 0 && (
          <p className="text-base wrap-anywhere">{t.without(without.map(({ name }) => name).join(', '))}</p>
        )}
      </ConfirmDialog>
    </>
  );
}

/** An owner's view of the team's passkeys: whether they are required, who has none, and their reset. */
export function TeamPasskeys(): ReactNode {
  const { team: t, obstacles } = usePasskeyMessages();
  const team = useQuery(adminQuery(PATH));
  const options = useQuery(adminQuery('/api/auth/options'));
  if (!team.data || !options.data) {
    const failed = [team, options].find(({ error }) => error);
    return failed ? <ErrorState error={failed.error} onRetry={failed.refetch} /> : <LoadingState />;
  }
  if (options.data.passkeys === 'off') return null;
  return (
    <section aria-label={t.title} className="mt-10">
      <h3 className="text-base font-semibold">{t.title}</h3>
      {options.data.passkeys === 'needs_domain' ? (
        <p className="text-base text-muted">{obstacles.needsDomain}</p>
      ) : (
        <Requirement {...team.data} />
      )}
      <ul aria-label={t.list} className="mt-5 divide-y border-y">
        {team.data.members.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
      </ul>
    </section>
  );
}
