import type { Json } from '@shared/forms/api';
import { TEST_EVENT } from '@shared/rules/webhooks';
import type { Delivery, Webhook } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { failureOf } from './failure';
import { useWebhookMessages } from './messages';

const TONES = { waiting: 'warning', delivered: 'success', failed: 'danger', dropped: 'neutral' } as const;
const REFRESH_MS = 3000;

function Entry({ delivery }: { delivery: Json<Delivery> }): ReactNode {
  const t = useWebhookMessages();
  const language = useLanguage();
  const { event, href, status, attempts, nextAttemptAt, createdAt } = delivery;
  const reason = status === 'dropped' ? t.log.dropped : failureOf(delivery, t);
  return (
    <li className="border-b py-3 text-sm">
      <p className="flex items-center justify-between gap-3 text-base font-medium">
        {href ? (
          <Link href={href} className="link">
            {t.events[event]}
          </Link>
        ) : (
          t.events[event]
        )}
        <Badge tone={TONES[status]}>{t.log.statuses[status]}</Badge>
      </p>
      <p className="mt-0.5 flex flex-wrap gap-x-4 text-muted">
        <span>{formatDate(createdAt, language, 'dateTime')}</span>
        {attempts > 1 && <span>{t.log.attempts(attempts)}</span>}
        {nextAttemptAt && <span>{t.log.next(formatDate(nextAttemptAt, language, 'dateTime'))}</span>}
      </p>
      {reason && <p className="mt-0.5">{reason}</p>}
    </li>
  );
}

export function DeliveryLog({ webhook: { id, isPaused } }: { webhook: Json<Webhook> }): ReactNode {
  const t = useWebhookMessages().log;
  const { data, error, refetch } = useQuery({
    ...adminQuery(`/api/admin/webhooks/${id}/deliveries`),
    refetchInterval: ({ state }) => state.data?.some(({ status }) => status === 'waiting') && REFRESH_MS,
  });
  const retry = useChange({
    send: () => api(`/api/admin/webhooks/${id}/retry`, { method: 'POST' }),
    success: ({ count }) => ({ title: t.retried(count) }),
    failure: t.retryFailed,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  if (data.length === 0) return <EmptyState title={t.empty} />;
  const hasUndelivered = data.some(
    ({ event, status, failure }) => failure && status !== 'dropped' && event !== TEST_EVENT,
  );
  return (
    <>
      {hasUndelivered && !isPaused && (
        <Button
          variant="secondary"
          className="justify-self-start"
          busy={retry.isPending}
          onClick={() => retry.mutate()}
        >
          {t.retry}
        </Button>
      )}
      <ul className="border-t">
        {data.map((delivery) => (
          <Entry key={delivery.id} delivery={delivery} />
        ))}
      </ul>
    </>
  );
}
