import type { RequestKind } from '@shared/rules/requests';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { type RequestOf, useRequestWords, useStatusChange } from '@/lib/admin/requests';
import { Badge, type Tone } from '../badge';
import { Choice, Choices } from './choices';

/** Yellow is for what waits for the admin. */
const TONES: Record<string, Tone> = {
  new: 'accent',
  pending: 'accent',
  in_progress: 'info',
  reviewed: 'info',
  scheduled: 'info',
  interview: 'warning',
  rescheduled: 'warning',
  answered: 'success',
  quoted: 'success',
  accepted: 'success',
  completed: 'success',
  rejected: 'danger',
  no_show: 'danger',
  cancelled: 'neutral',
  closed: 'neutral',
};

type BadgeProps = {
  kind: RequestKind;
  request: { status: RequestOf['status']; outcome?: RequestOf<'quote'>['outcome'] };
};

export function StatusBadge({ kind, request: { status, outcome } }: BadgeProps): ReactNode {
  const t = useAdminMessages();
  const names = useRequestWords(kind).statuses;
  return (
    <Badge tone={outcome === 'won' ? 'success' : (TONES[status] ?? 'neutral')}>
      {names[status]}
      {outcome && ` · ${t.outcomes[outcome]}`}
    </Badge>
  );
}

/** Takes over from the plain change, to ask something first. `change` makes it, with any further fields. */
export type OnChoose<Kind extends RequestKind> = (choice: {
  request: RequestOf<Kind>;
  status: RequestOf<Kind>['status'];
  change(fields?: object): void;
}) => void;

type ButtonsProps<Kind extends RequestKind> = {
  kind: Kind;
  request: RequestOf<Kind>;
  statuses: readonly RequestOf<Kind>['status'][];
  onChoose?: OnChoose<Kind>;
};

/** One button for each status that can be set at any time. The current one is disabled, but keeps the focus. */
export function StatusButtons<Kind extends RequestKind>(props: ButtonsProps<Kind>): ReactNode {
  const { kind, request, statuses, onChoose = (choice) => choice.change() } = props;
  const t = useAdminMessages();
  const names = useRequestWords(kind).statuses;
  const change = useStatusChange(kind, request.id);
  return (
    <Choices label={t.request.setStatus}>
      {statuses.map((status) => (
        <Choice
          key={status}
          isChosen={status === request.status}
          aria-disabled={status === request.status}
          onClick={() =>
            status !== request.status &&
            onChoose({ request, status, change: (fields) => change.mutate({ ...fields, status }) })
          }
        >
          {names[status]}
        </Choice>
      ))}
    </Choices>
  );
}
