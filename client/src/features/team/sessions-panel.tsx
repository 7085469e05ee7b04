import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { useTeamMessages } from './messages';

const SESSIONS = '/api/admin/account/sessions';

export function SessionsPanel(): ReactNode {
  const t = useTeamMessages().sessions;
  const language = useLanguage();
  const { data: sessions, error, refetch } = useQuery(adminQuery(SESSIONS));
  const end = useChange({
    send: (key: string) => api(`${SESSIONS}/${key}`, { method: 'DELETE' }),
    success: () => ({ title: t.ended }),
    failure: t.failure,
  });
  const endOthers = useChange({
    send: () => api(SESSIONS, { method: 'DELETE' }),
    success: () => ({ title: t.endedOthers }),
    failure: t.failure,
  });
  if (!sessions) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <>
      <p className="mb-5 max-w-prose text-base text-muted">{t.intro}</p>
      <ul className="border-b">
        {sessions.map(({ key, browser, system, startedAt, isCurrent }) => {
          const device = browser && system ? t.device(browser, system) : (browser ?? system ?? t.unknown);
          const started = t.started(formatDate(startedAt, language, 'dateTime'));
          return (
            <li key={key} className="flex items-center justify-between gap-3 border-t py-3">
              <div className="min-w-0">
                <p className="text-base font-semibold">{device}</p>
                <p className="text-sm text-muted">{started}</p>
              </div>
              {isCurrent ? (
                <Badge tone="success">{t.current}</Badge>
              ) : (
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`${t.end}: ${device}. ${started}`}
                  busy={end.isPending && end.variables === key}
                  onClick={() => end.mutate(key)}
                >
                  {t.end}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {sessions.length > 2 && (
        <Button variant="secondary" className="mt-5" busy={endOthers.isPending} onClick={() => endOthers.mutate()}>
          {t.endOthers}
        </Button>
      )}
    </>
  );
}
