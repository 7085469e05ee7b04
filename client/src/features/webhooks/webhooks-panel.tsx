import type { Json } from '@shared/forms/api';
import { DELIVERIES_SHOWN, DELIVERY_LOG_DAYS } from '@shared/rules/webhooks';
import type { Webhook } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { Drawer } from '@/ui/admin/drawer';
import { ShownOnce } from '@/ui/admin/shown-once';
import { Button } from '@/ui/button';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { DeliveryLog } from './delivery-log';
import { useWebhookMessages } from './messages';
import { WebhookForm } from './webhook-form';
import { WebhookRow } from './webhook-row';

export function WebhooksPanel(): ReactNode {
  const t = useWebhookMessages();
  const isLogOpen = useListParams().id !== '';
  const { data, error, isPending, refetch } = useQuery({
    ...adminQuery('/api/admin/webhooks'),
    // A retry from the log changes what a row says.
    refetchInterval: isLogOpen && 3000,
  });
  // `closed` is after the form, when the focus must come back to the button.
  const [adding, setAdding] = useState<'open' | 'closed' | { secret: string }>();
  const add = (!adding || adding === 'closed') && (
    <Button className="justify-self-start" autoFocus={adding === 'closed'} onClick={() => setAdding('open')}>
      {t.add}
    </Button>
  );
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="max-w-prose text-base text-muted">{t.intro}</p>
      {isPending && <LoadingState />}
      {error && <ErrorState error={error} onRetry={refetch} />}
      {data?.length === 0 && add && <EmptyState {...t.empty} />}
      {data && data.length > 0 && (
        <ul aria-label={t.label} className="border-t">
          {data.map((webhook) => (
            <WebhookRow key={webhook.id} webhook={webhook} />
          ))}
        </ul>
      )}
      {data && add}
      {adding === 'open' && <WebhookForm onClose={(secret) => setAdding(secret ? { secret } : 'closed')} />}
      {typeof adding === 'object' && (
        <ShownOnce secret={adding.secret} words={t.secret} onDone={() => setAdding('closed')} />
      )}
      <Drawer<Json<Webhook>>
        path="/api/admin/webhooks"
        title={({ name }) => name}
        description={() => t.log.about(DELIVERIES_SHOWN, DELIVERY_LOG_DAYS)}
      >
        {(webhook) => <DeliveryLog webhook={webhook} />}
      </Drawer>
    </div>
  );
}
