import type { PositionState } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import type { Toast } from '@/lib/toast';
import { Badge } from '@/ui/badge';
import type { AdminPosition } from './api';
import { useCareerAdminMessages } from './messages';

const TONES = { active: 'success', inactive: 'neutral', expired: 'warning' } as const;

/** Only an `active` position is on the site. */
export function stateOf({ isActive, expiryDate }: AdminPosition): PositionState {
  if (!isActive) return 'inactive';
  return expiryDate && Date.parse(expiryDate) < Date.now() ? 'expired' : 'active';
}

export function PositionBadge({ position }: { position: AdminPosition }): ReactNode {
  const t = useCareerAdminMessages().positions;
  const state = stateOf(position);
  return <Badge tone={TONES[state]}>{t.states[state]}</Badge>;
}

/** The toast for a position that was just stored. It promises the site only to one that hasn't expired. */
export function useStoredToast(): (stored: unknown, usual: Toast) => Toast {
  const t = useCareerAdminMessages().positions;
  return (stored, usual) =>
    stateOf(stored as AdminPosition) === 'expired' ? { ...usual, description: t.notOnSite } : usual;
}
