import type { Json } from '@shared/forms/api';
import type { Webhook } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { ApiError, api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { useWebhookMessages } from './messages';

type Props = { webhook: Json<Webhook>; onSecret(secret: string): void };

/** The two changes that can't be undone. */
export function RareActions({ webhook: { id, name, format }, onSecret }: Props): ReactNode {
  const t = useWebhookMessages();
  const [asking, setAsking] = useState<'rekey' | 'remove'>();
  const rekey = useChange({
    send: async () => onSecret((await api(`/api/admin/webhooks/${id}/secret`, { method: 'POST' })).secret),
    failure: t.rekey.failed,
  });
  const remove = useChange({
    send: () =>
      api(`/api/admin/webhooks/${id}`, { method: 'DELETE' }).catch((error: unknown) => {
        // Somebody else got there first, which is no failure.
        if (!(error instanceof ApiError && error.status === 404)) throw error;
      }),
    success: () => ({ title: t.remove.done }),
    failure: t.remove.failed,
  });
  return (
    <div className="mt-5 flex max-w-xl flex-wrap gap-2 border-t pt-4">
      {format === 'standard' && (
        <Button variant="secondary" size="sm" onClick={() => setAsking('rekey')}>
          {t.rekey.button}
        </Button>
      )}
      <Button variant="secondary" size="sm" onClick={() => setAsking('remove')}>
        {t.remove.button}
      </Button>
      <ConfirmDialog
        open={asking === 'rekey'}
        onOpenChange={() => setAsking(undefined)}
        title={t.rekey.title}
        description={t.rekey.text}
        confirmLabel={t.rekey.button}
        busy={rekey.isPending}
        onConfirm={rekey.mutate}
      />
      <ConfirmDialog
        open={asking === 'remove'}
        onOpenChange={() => setAsking(undefined)}
        title={t.remove.title}
        description={t.remove.text(name)}
        confirmLabel={t.remove.button}
        busy={remove.isPending}
        onConfirm={remove.mutate}
      />
    </div>
  );
}
