import { type ReactNode, useRef, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { TextField } from '@/ui/field';
import { type Held, type Logged, PRIVACY } from './api';
import { usePrivacyDeskMessages } from './messages';

type Props = { held: Held; onClose(): void; onErased(receipt: Logged): void };

export function EraseDialog({ held, onClose, onErased }: Props): ReactNode {
  const t = usePrivacyDeskMessages().erase;
  const { email, wonOffers, upcomingCalls, openRequests } = held;
  const field = useRef<HTMLInputElement>(null);
  const [isMismatch, setMismatch] = useState(false);
  const erase = useChange({
    send: () => api<Logged>(`${PRIVACY}/erase`, { body: { email } }),
    failure: t.failed,
    onSuccess: onErased,
  });
  const consequences = [
    wonOffers > 0 && t.offers(wonOffers),
    upcomingCalls > 0 && t.calls(upcomingCalls),
    openRequests.some(({ kind }) => kind !== 'erasure') && t.others,
  ].filter((text) => text !== false);

  function confirm(): void {
    const matches = field.current?.value.trim().toLowerCase() === email;
    setMismatch(!matches);
    if (!matches) field.current?.focus();
    else if (!erase.isPending) erase.mutate();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={t.text(email)}
      confirmLabel={t.confirm}
      busy={erase.isPending}
      onConfirm={confirm}
    >
      {consequences.length > 0 && (
        <ul className="mb-4 grid list-disc gap-1 pl-5 text-sm">
          {consequences.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      <TextField
        ref={field}
        label={t.retype}
        type="email"
        autoComplete="off"
        error={isMismatch ? t.mismatch : undefined}
        onChange={() => setMismatch(false)}
        onKeyDown={({ key }) => key === 'Enter' && confirm()}
      />
    </ConfirmDialog>
  );
}
