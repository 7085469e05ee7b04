import type { MessageStatus } from '@shared/rules/mail';
import { fullName } from '@shared/rules/names';
import type { ReactNode } from 'react';
import { type RequestOf, useRequestWords } from '@/lib/admin/requests';
import { useDecisionMessages } from './messages';
import type { Plan } from './use-decision-draft';

const MAX_NAMED = 5;

export function someNames(rows: RequestOf[]): string {
  return rows.slice(0, MAX_NAMED).map(fullName).join(', ') + (rows.length > MAX_NAMED ? '…' : '');
}

type Props = { rows: RequestOf<'application'>[]; status: MessageStatus; plan: Plan };

/** What one might not expect of a decision. Selecting every row easily takes in someone who was already answered. */
export function DecisionNotes({ rows, status, plan: { recipients, hasMailServer } }: Props): ReactNode {
  const t = useDecisionMessages();
  const names = useRequestWords('application').statuses;
  const withStatus = (wanted: string): RequestOf[] => rows.filter((row) => row.status === wanted);
  const reversals = (['accepted', 'rejected'] as const)
    .filter((earlier) => rows.length > 1 && earlier !== status && withStatus(earlier).length > 0)
    .map((earlier) => t.reverses(names[earlier] ?? earlier, someNames(withStatus(earlier))));
  const notes = [
    ...reversals,
    withStatus(status).length > 0 && t.already(withStatus(status).length),
    recipients.length === 0 && t.nobody,
    recipients.some(({ isDemo }) => isDemo) && t.demo,
    recipients.some(({ isDemo }) => !isDemo) && !hasMailServer && t.noServer,
  ].filter((note) => note !== false);
  return (
    <div className="wrap-anywhere grid gap-1 text-sm text-warning empty:hidden">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
