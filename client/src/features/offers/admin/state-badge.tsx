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

export function OfferStateBadge({ state, needsReview }: { state: OfferState; needsReview?: boolean }): ReactNode {
  const t = useOfferAdminMessages();
  return needsReview ? (
    <Badge tone="warning">{t.review.badge}</Badge>
  ) : (
    <Badge tone={TONES[state]}>{t.states[state]}</Badge>
  );
}
