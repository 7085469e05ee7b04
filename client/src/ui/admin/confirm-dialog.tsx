import type { ReactNode } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '../button';
import { Dialog } from '../dialog';

type Props = {
  open: boolean;
  onOpenChange(open: boolean): void;
  title: string;
  /** What will happen, and whether it can be undone. */
  description: ReactNode;
  confirmLabel: string;
  /** For where "Annulla" could be read as the action itself. */
  cancelLabel?: string;
  variant?: 'danger' | 'primary';
  busy?: boolean;
  /** The caller closes the dialog, once the action has succeeded. */
  onConfirm(): void;
  children?: ReactNode;
};

export function ConfirmDialog({
  confirmLabel,
  cancelLabel,
  variant = 'danger',
  busy,
  onConfirm,
  ...dialog
}: Props): ReactNode {
  const t = useCommonMessages();
  return (
    <Dialog
      {...dialog}
      variant="narrow"
      footer={
        <>
          <Button variant="ghost" onClick={() => dialog.onOpenChange(false)}>
            {cancelLabel ?? t.cancel}
          </Button>
          <Button variant={variant} busy={busy} onClick={() => onConfirm()}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
