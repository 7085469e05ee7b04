import type { MailView } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useUnsentMailMessages } from '@/lib/admin/mail-messages';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button, type ButtonProps } from '../button';
import { ConfirmDialog } from './confirm-dialog';

type Props = { mail: Pick<MailView, 'id' | 'recipient'>; canSend: boolean; size?: ButtonProps['size'] };

/** What can be done with a message that has not gone. */
export function MailActions({ mail, canSend, size }: Props): ReactNode {
  const t = useUnsentMailMessages();
  const [isAsking, setAsking] = useState(false);
  const path = `/api/admin/mail/${mail.id}` as const;
  const retry = useChange({
    send: () => api(`${path}/retry`, { method: 'POST' }),
    updates: path,
    success: () => ({ title: t.retry.done }),
    failure: t.retry.failure,
  });
  const discard = useChange({
    send: () => api(`${path}/discard`, { method: 'POST' }),
    updates: path,
    success: () => ({ title: t.discard.done }),
    failure: t.discard.failure,
    onSuccess: () => setAsking(false),
  });
  return (
    <>
      {canSend && (
        <Button size={size} busy={retry.isPending} onClick={() => retry.mutate()}>
          {t.retry.label}
        </Button>
      )}
      <Button size={size} variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t.discard.label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.discard.title}
        description={t.discard.text(mail.recipient)}
        confirmLabel={t.discard.confirm}
        busy={discard.isPending}
        onConfirm={discard.mutate}
      />
    </>
  );
}
