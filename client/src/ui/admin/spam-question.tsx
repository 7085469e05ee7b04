import { isExpected } from '@shared/rules/bookings';
import { fullName } from '@shared/rules/names';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from './confirm-dialog';

type Call = RequestOf<'appointment'>;

/** The calls among these requests that their customers still expect. */
export function expectedCalls(requests: RequestOf[]): Call[] {
  return requests.filter((request): request is Call => 'endsAt' in request && isExpected(request, new Date()));
}

type Props = { calls: Call[]; open: boolean; busy: boolean; onOpenChange(open: boolean): void; onConfirm(): void };

/** Marking as spam tells nobody, so it asks before it takes the slot of a confirmed call. */
export function SpamQuestion({ calls, ...dialog }: Props): ReactNode {
  const t = useAdminMessages().spam;
  const language = useLanguage();
  return (
    <ConfirmDialog
      {...dialog}
      title={t.calls.title(calls.length)}
      description={t.calls.description}
      confirmLabel={t.mark}
      cancelLabel={t.calls.keep}
    >
      <ul className="grid gap-2 text-sm">
        {calls.map((call) => (
          <li key={call.id} className="flex flex-wrap justify-between gap-x-4">
            <span className="font-semibold wrap-anywhere">{fullName(call)}</span>
            <span className="tabular-nums">{formatDate(call.appointmentDate, language, 'dateTime')}</span>
          </li>
        ))}
      </ul>
    </ConfirmDialog>
  );
}
