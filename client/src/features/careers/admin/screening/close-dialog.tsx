import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Awaiting } from './awaiting';
import { useScreeningMessages } from './messages';

type Props = {
  positionId: string;
  open: boolean;
  onOpenChange(open: boolean): void;
  busy: boolean;
  onConfirm(goesToAnswer: boolean): void;
};

/** Before a position closes, shows who has not had an answer. */
export function CloseDialog({ positionId, busy, onConfirm, ...dialog }: Props): ReactNode {
  const t = useScreeningMessages().awaiting;
  return (
    <Dialog
      {...dialog}
      title={t.closeTitle}
      description={t.closeText}
      footer={
        <>
          <Button variant="secondary" className="max-sm:grow" busy={busy} onClick={() => onConfirm(false)}>
            {t.closeOnly}
          </Button>
          <Button className="max-sm:grow" busy={busy} onClick={() => onConfirm(true)}>
            {t.closeAndAnswer}
          </Button>
        </>
      }
    >
      <Awaiting positionId={positionId} />
    </Dialog>
  );
}
