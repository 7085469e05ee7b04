import type { MailStatus } from '@shared/rules/mail';
import type { OfferState } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge';
import { useOfferAdminMessages } from './messages';

const TONES: Record<OfferState, Tone> = {
  draft: 'accent',
  sent: 'info',
  expired: 'warning',
  won: 'success',
  lost: 'danger',
  withdrawn: 'neutral',
  superseded: 'neutral',
};

type Props = { state: OfferState; needsReview?: boolean; mailStatus?: MailStatus | null };

export function OfferStateBadge({ state, needsReview, mailStatus }: Props): ReactNode {
  const t = useOfferAdminMessages();
  if (state === 'sent' && mailStatus && mailStatus !== 'sent') {
    const isPending = mailStatus === 'waiting' || mailStatus === 'held';
    return <Badge tone={isPending ? 'warning' : 'danger'}>{isPending ? t.mail.waiting : t.mail.unsent}</Badge>;
  }
  return needsReview ? (
    <Badge tone="warning">{t.review.badge}</Badge>
  ) : (
    <Badge tone={TONES[state]}>{t.states[state]}</Badge>
  );
}
