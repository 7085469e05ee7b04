import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import type { AdminPosition } from './api';
import { useCareerAdminMessages } from './messages';

const TONES = { active: 'success', inactive: 'neutral', expired: 'warning' } as const;

/** Only an `active` position is on the site. */
export function stateOf({ isActive, expiryDate }: AdminPosition): keyof typeof TONES {
  if (!isActive) return 'inactive';
  return expiryDate && Date.parse(expiryDate) < Date.now() ? 'expired' : 'active';
}

export function PositionBadge({ position }: { position: AdminPosition }): ReactNode {
  const t = useCareerAdminMessages().positions;
  const state = stateOf(position);
  return <Badge tone={TONES[state]}>{t.states[state]}</Badge>;
}
