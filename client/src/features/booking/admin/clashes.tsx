import { fullName } from '@shared/rules/names';
import { requestHref } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { adminQuery } from '@/lib/admin/query';
import { type RequestOf, requestPath } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCalendarAdminMessages } from '@/ui/admin/calendar/messages';
import { Button } from '@/ui/button';
import { useCallAlerts } from './alerts';
import { useBookingAdminMessages } from './messages';

/** In a booking's drawer: what is in the way of its time, and the choice to keep it all the same. */
export function ClashNotice({ appointment: { id } }: { appointment: RequestOf<'appointment'> }): ReactNode {
  const t = useBookingAdminMessages().clashes;
  const { anyTime } = useCalendarAdminMessages();
  const clashes = useCallAlerts()?.clashing.find((call) => call.id === id)?.clashes;
  const keep = useChange({
    send: () => api(`${requestPath('appointment', id)}/keep`, { method: 'POST' }),
    success: () => ({ title: t.kept }),
    failure: t.failure,
  });
  if (!clashes) return null;
  return (
    <div className="rounded-panel border border-warning p-4 text-sm">
      <p>
        <strong>{clashes.map((clash) => anyTime.warnings[clash]).join(' ')}</strong> {t.stillExpects}
      </p>
      <Button variant="secondary" size="sm" className="mt-3" busy={keep.isPending} onClick={() => keep.mutate()}>
        {t.keep}
      </Button>
    </div>
  );
}

type Clashing = { id: string; href: string; name: string; at: string; remark: string };

function useClashing(): Clashing[] | undefined {
  const t = useBookingAdminMessages().clashes;
  const calls = useCallAlerts()?.clashing;
  const groups = useQuery(adminQuery('/api/admin/todo')).data?.groups;
  if (!calls || !groups) return undefined;
  const interviews = groups.find(({ group }) => group === 'interviews_clashing')?.items ?? [];
  return [
    ...calls.map((call) => ({
      id: call.id,
      href: requestHref('appointment', call.id),
      name: fullName(call),
      at: call.appointmentDate,
      remark: call.clashes.map((clash) => t.names[clash]).join(', '),
    })),
    ...interviews.map((item) => ({ ...item, remark: t.interview })),
  ];
}

/** Names the calls and interviews that the saved hours, closures and calendars are in the way of. */
export function ClashingCalls(): ReactNode {
  const t = useBookingAdminMessages().clashes;
  const language = useLanguage();
  const calls = useClashing();
  const panel = useRef<HTMLDivElement>(null);
  const shown = useRef<string[]>(undefined);

  // The form is long, so a clash that a save has just caused would appear out of sight.
  useEffect(() => {
    const before = shown.current;
    shown.current = calls?.map(({ id }) => id);
    if (before && calls?.some(({ id }) => !before.includes(id))) panel.current?.scrollIntoView({ block: 'center' });
  }, [calls]);

  return (
    <div role="status" ref={panel}>
      {calls && calls.length > 0 && (
        <div className="mb-6 rounded-panel border border-warning p-4 text-sm">
          <p className="text-base font-semibold">{t.title(calls.length)}</p>
          <p className="mt-1 text-muted">{t.lead}</p>
          <ul className="mt-3 grid max-h-72 gap-2 overflow-y-auto">
            {calls.map((call) => (
              <li key={call.id} className="flex flex-wrap justify-between gap-x-4">
                <Link className="link wrap-anywhere" href={call.href} state={OPENS_DRAWER}>
                  {call.name}
                </Link>
                <span className="tabular-nums">
                  {formatDate(call.at, language, 'dateTime')}
                  <span className="text-muted">, {call.remark}</span>
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
