import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { LOG } from './api';
import { usePrivacyDeskMessages } from './messages';

/** Closes a request for a copy. Only the owner knows whether the copy reached the person. */
export function DeliveredButton({ id }: { id: string }): ReactNode {
  const t = usePrivacyDeskMessages().delivery;
  const [isAsking, setAsking] = useState(false);
  const deliver = useChange({
    send: () => api(`${LOG}/${id}/delivered`, { method: 'POST' }),
    updates: `${LOG}/${id}`,
    success: () => ({ title: t.done }),
    failure: t.failed,
    onSuccess: () => setAsking(false),
  });
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t.button}</Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.title}
        description={t.text}
        variant="primary"
        confirmLabel={t.confirm}
        busy={deliver.isPending}
        onConfirm={deliver.mutate}
      />
    </>
  );
}
