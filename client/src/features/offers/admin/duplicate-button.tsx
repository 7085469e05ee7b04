import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { offerHref } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { useOfferAdminMessages } from './messages';

export function DuplicateButton({ id }: { id: string }): ReactNode {
  const t = useOfferAdminMessages().duplicate;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(false);
  const [customer, setCustomer] = useState<'same' | 'other'>('other');
  const copy = useChange({
    send: () => api(`/api/admin/offers/${id}/copies`, { body: { customer } }),
    failure: t.failure,
    onSuccess: (draft) => navigate(offerHref(draft)),
  });
  return (
    <>
      <Button variant="secondary" size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.open}
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        variant="primary"
        title={t.title}
        description={t.text}
        confirmLabel={t.confirm}
        busy={copy.isPending}
        onConfirm={copy.mutate}
      >
        <SelectField
          label={t.for}
          value={customer}
          onChange={({ target }) => setCustomer(target.value === 'same' ? 'same' : 'other')}
        >
          <option value="other">{t.other}</option>
          <option value="same">{t.same}</option>
        </SelectField>
      </ConfirmDialog>
    </>
  );
}
