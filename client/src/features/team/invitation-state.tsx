import { MAIL_REASONS } from '@shared/rules/mail';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { apiQuery } from '@/lib/query';
import { Badge, type Tone } from '@/ui/badge';
import { Button } from '@/ui/button';
import { TEAM, type Teammate, useHasMailServer } from './api';
import { useTeamMessages } from './messages';

type Invitation = NonNullable<Teammate['invitation']>;

const TONES = {
  sent: 'success',
  leaving: 'info',
  waiting: 'warning',
  held: 'warning',
  unsent: 'danger',
} satisfies Record<string, Tone>;

function stateOf({ status, reason }: Invitation, hasMailServer: boolean): keyof typeof TONES {
  if (status === 'sent' || status === 'held') return status;
  if (status !== 'waiting') return 'unsent';
  return hasMailServer && !reason ? 'leaving' : 'waiting';
}

/** An address may hold characters that mean something to a shell. */
function shellWord(email: string): string {
  return /^[\w.+@-]+$/.test(email) ? email : `'${email.replaceAll("'", "'\\''")}'`;
}

/** With no mail server, the owner passes the way in on by hand. */
function WayIn({ email }: { email: string }): ReactNode {
  const t = useTeamMessages().invitation;
  const { data: options } = useQuery(apiQuery('/api/auth/options'));
  if (!options) return null;
  return (
    <div className="basis-full">
      <p className="text-muted">{options.oidc ? t.tellProvider : t.tellCommand}</p>
      <code className="mt-1.5 block select-all rounded-control bg-raised px-3 py-2 text-xs">
        {options.oidc ? `${location.origin}/admin` : `bastione login-link ${shellWord(email)}`}
      </code>
    </div>
  );
}

/** What became of an invitation, and what to do about it. */
export function InvitationState({ member, invitation }: { member: Teammate; invitation: Invitation }): ReactNode {
  const t = useTeamMessages().invitation;
  const language = useLanguage();
  const hasMailServer = useHasMailServer();
  const resend = useChange({
    // Keyed by the invitation that it replaces, so that a second click or tab sends no second one.
    send: () => api(`${TEAM}/${member.id}/invitation`, { method: 'POST', idempotencyKey: invitation.id }),
    success: () => ({ title: t.resent }),
    failure: t.failure,
  });
  const state = stateOf(invitation, hasMailServer);
  const { reason } = invitation;
  return (
    <div className="flex basis-full flex-wrap items-center gap-x-3 gap-y-2 text-sm">
      <Badge tone={TONES[state]}>{t.states[state]}</Badge>
      {hasMailServer && state !== 'leaving' && (
        <Button variant="secondary" size="sm" busy={resend.isPending} onClick={() => resend.mutate()}>
          {t.resend}
        </Button>
      )}
      {hasMailServer && reason && (
        <p className="basis-full text-muted">
          {MAIL_REASONS[reason][language]} {reason === 'refused' && t.checkAddress}
        </p>
      )}
      {!hasMailServer && <WayIn email={member.email} />}
    </div>
  );
}
