import { isPending } from '@shared/rules/interviews';
import { type ReactNode, Suspense, useState } from 'react';
import { copyText } from '@/lib/clipboard';
import { toast } from '@/lib/toast';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { type Interview, isBooked, useInterviewStep } from './api';
import { useInterviewMessages } from './messages';
import { MoveDialog } from './move-dialog';

type Props = { interview: Interview; name: string; isUndecided: boolean };

export function InterviewActions({ interview, name, isUndecided }: Props): ReactNode {
  const t = useInterviewMessages();
  const step = useInterviewStep(interview);
  const [dialog, setDialog] = useState<'move' | 'cancel' | 'postpone' | 'resend'>();
  const close = (): void => setDialog(undefined);
  const { state, url } = interview;
  const booked = isBooked(interview);
  const isOpen = isPending(state) && url !== null;
  const wasHeld = state === 'past' && isUndecided;
  if (!isOpen && !wasHeld) return null;

  async function copyLink(): Promise<void> {
    const link = url ?? '';
    toast((await copyText(link)) ? { title: t.copied } : { title: t.copyByHand, description: link });
  }

  const opener = (opens: typeof dialog, label: string): ReactNode => (
    <Button variant="secondary" size="sm" aria-haspopup="dialog" onClick={() => setDialog(opens)}>
      {label}
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-2 *:grow max-sm:*:min-h-11">
      {opener('move', wasHeld ? t.move.missed : booked ? t.move.action : t.move.first)}
      {isUndecided && (booked || wasHeld) && opener('postpone', t.actions.postpone)}
      {isOpen && (
        <>
          {opener('resend', t.actions.resend)}
          <Button variant="secondary" size="sm" onClick={copyLink}>
            {t.copy}
          </Button>
          {opener('cancel', booked ? t.actions.cancel : t.actions.withdraw)}
        </>
      )}
      {dialog && dialog !== 'move' && (
        <ConfirmDialog
          open
          onOpenChange={close}
          {...t.questions[dialog === 'cancel' && !booked ? 'withdraw' : dialog]}
          cancelLabel={t.leave}
          variant={dialog === 'cancel' ? 'danger' : 'primary'}
          busy={step.isPending}
          onConfirm={() => step.mutate(dialog, { onSettled: close })}
        />
      )}
      <Suspense>{dialog === 'move' && <MoveDialog interview={interview} name={name} onClose={close} />}</Suspense>
    </div>
  );
}
