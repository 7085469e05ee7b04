import type { Json } from '@shared/forms/api';
import type { MailView } from '@shared/schema';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { refreshAdmin } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import { Button } from '@/ui/button';
import { MAIL_PATH, useMailSummary } from './api';
import { MailBadge } from './mail-badge';
import { MailDrawer } from './mail-drawer';
import { useMailMessages } from './messages';

const REFRESH_MS = 2000;

/** Mail goes in the background, so its outcome arrives after the click that asked for it. */
function useLiveStatuses(isSending: boolean): void {
  const client = useQueryClient();
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(() => document.hidden || client.isFetching() || refreshAdmin(client), REFRESH_MS);
    return () => clearInterval(timer);
  }, [client, isSending]);
}

/** `above` is what the screen says of incoming mail. */
export function Outbox({ above }: { above: ReactNode }): ReactNode {
  const t = useMailMessages();
  const language = useLanguage();
  const summary = useMailSummary();
  const hasServer = summary?.hasServer ?? false;
  const canRetry = summary?.hasServer && summary.delayed + summary.failed - summary.bounced > 0;
  useLiveStatuses(hasServer);
  const test = useChange({
    send: () => api(`${MAIL_PATH}/test`, { method: 'POST' }),
    success: () => ({ title: t.test.done }),
    failure: t.test.failure,
  });
  const retryAll = useChange({
    send: () => api(`${MAIL_PATH}/retry`, { method: 'POST' }),
    success: ({ retried }) => ({ title: t.retryAll.done(retried) }),
    failure: t.retryAll.failure,
  });
  return (
    <>
      <div className="mb-8">{above}</div>
      <h2 className="mb-3 text-base font-semibold">{t.title}</h2>
      <List<Json<MailView>>
        path={MAIL_PATH}
        label={t.title}
        statuses={t.statuses}
        empty={t.empty}
        searchHint={t.searchHint}
        actions={
          <>
            {canRetry && (
              <Button busy={retryAll.isPending} onClick={() => retryAll.mutate()}>
                {t.retryAll.label}
              </Button>
            )}
            <Button variant="secondary" busy={test.isPending} onClick={() => test.mutate()}>
              {t.test.label}
            </Button>
          </>
        }
        columns={[
          { header: t.subject, cell: (mail) => mail.subject },
          { header: t.recipient, cell: (mail) => mail.recipient, width: 'w-56' },
          { header: t.status, cell: (mail) => <MailBadge mail={mail} />, width: 'w-40', card: 'corner' },
          {
            header: t.written,
            cell: (mail) => formatDate(mail.createdAt, language, 'dateTime'),
            width: 'w-40',
            isNumeric: true,
            isMinor: true,
          },
        ]}
      />
      <MailDrawer canSend={hasServer} />
    </>
  );
}
