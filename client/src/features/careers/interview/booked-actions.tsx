import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button, LinkButton } from '@/ui/button';
import { SlotDialog } from '@/ui/calendar/slot-dialog';
import { Icon } from '@/ui/icon';
import { type InterviewPath, useOwnChange } from './api';
import { useOwnInterviewMessages } from './messages';

export function BookedActions({ path, canChange }: { path: InterviewPath; canChange: boolean }): ReactNode {
  const t = useOwnInterviewMessages();
  const [dialog, setDialog] = useState<'move' | 'cancel'>();
  const move = useOwnChange(path, t.move);
  const cancel = useOwnChange(path, t.cancel);
  const close = (): void => setDialog(undefined);
  return (
    <div className="mt-8 flex flex-wrap gap-3 max-sm:*:w-full">
      <LinkButton href={`${path}/calendar`}>
        <Icon name="download" />
        {t.addToCalendar}
      </LinkButton>
      {canChange && (
        <>
          <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('move')}>
            {t.move.action}
          </Button>
          <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('cancel')}>
            {t.cancel.action}
          </Button>
          {dialog === 'move' && (
            <SlotDialog
              title={t.move.title}
              confirmLabel={t.move.confirm}
              moving={path}
              busy={move.isPending}
              onConfirm={(startsAt) => move.mutate(startsAt, { onSuccess: close })}
              onClose={close}
            />
          )}
          <ConfirmDialog
            open={dialog === 'cancel'}
            onOpenChange={close}
            title={t.cancel.title}
            description={t.cancel.description}
            confirmLabel={t.cancel.confirm}
            cancelLabel={t.cancel.keep}
            busy={cancel.isPending}
            onConfirm={() => cancel.mutate(null)}
          />
        </>
      )}
    </div>
  );
}
