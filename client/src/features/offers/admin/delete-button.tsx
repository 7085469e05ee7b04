import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { OFFERS_SCREEN } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { offerPath } from './api';
import { useOfferAdminMessages } from './messages';

export function DeleteButton({ id, onDeleted }: { id: string; onDeleted(): void }): ReactNode {
  const t = useOfferAdminMessages().remove;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(false);
  const remove = useChange({
    send: () => api(offerPath(id), { method: 'DELETE' }),
    removes: offerPath(id),
    success: () => ({ title: t.done }),
    failure: t.failure,
    onSuccess(): void {
      onDeleted();
      navigate(OFFERS_SCREEN, { replace: true });
    },
  });
  return (
    <>
      <Button variant="ghost" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.open}
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        title={t.title}
        description={t.text}
        confirmLabel={t.confirm}
        busy={remove.isPending}
        onConfirm={remove.mutate}
      />
    </>
  );
}
