import type { ContractState } from '@shared/rules/contracts';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge';
import type { ListedContract } from './api';
import { useContractMessages } from './messages';

const TONES: Record<ContractState, Tone> = {
  upcoming: 'info',
  running: 'success',
  renewing: 'warning',
  lapsed: 'danger',
  ending: 'neutral',
  ended: 'neutral',
};

export function ContractStateBadge({ state, renewal }: Pick<ListedContract, 'state' | 'renewal'>): ReactNode {
  const t = useContractMessages();
  if (state === 'renewing' && renewal?.state === 'sent') return <Badge tone="info">{t.renewalSent}</Badge>;
  return <Badge tone={TONES[state]}>{t.states[state]}</Badge>;
}
