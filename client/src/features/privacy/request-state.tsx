import { romeDay } from '@shared/rules/rome-time';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import type { Logged } from './api';
import { usePrivacyDeskMessages } from './messages';

const TONES = {
  open: 'info',
  undelivered: 'info',
  overdue: 'danger',
  done: 'success',
  late: 'warning',
  closed: 'neutral',
} as const;

function stateOf({ dueOn, doneAt, outcome }: Logged): keyof typeof TONES {
  const isLate = romeDay(new Date(doneAt ?? Date.now())) > dueOn;
  if (!doneAt && isLate) return 'overdue';
  if (!doneAt) return outcome ? 'undelivered' : 'open';
  if (!outcome) return 'closed';
  return isLate ? 'late' : 'done';
}

export function RequestState({ request }: { request: Logged }): ReactNode {
  const state = stateOf(request);
  return <Badge tone={TONES[state]}>{usePrivacyDeskMessages().log.states[state]}</Badge>;
}
