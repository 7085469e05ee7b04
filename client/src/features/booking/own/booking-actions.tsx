import { customerCanCancel, customerCanMove, isOn } from '@shared/rules/bookings';
import { type ReactNode, useState } from 'react';
import { BookingButton } from '@/ui/action-buttons';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button, LinkButton } from '@/ui/button';
import { SlotDialog } from '@/ui/calendar/slot-dialog';
import { Icon } from '@/ui/icon';
import { type Booking, bookingPath, useOwnChange } from './api';
import { useOwnBookingMessages } from './messages';

export function BookingActions({
  token,
  booking: { state, serviceType },
}: {
  token: string;
  booking: Booking;
}): ReactNode {
  const t = useOwnBookingMessages();
  const [dialog, setDialog] = useState<'move' | 'cancel'>();
  const move = useOwnChange(token, t.move);
  const cancel = useOwnChange(token, t.cancel);
  const close = (): void => setDialog(undefined);

  /** The button that asked goes with the booking, so the focus starts again from the page's new heading. */
  function afterCancel(): void {
    close();
    setTimeout(() => document.querySelector('main')?.focus());
  }

  return (
    <div className="mt-8 flex flex-wrap gap-3 max-sm:*:w-full">
      {state === 'past' && <BookingButton service={serviceType} />}
      {isOn(state) && (
        <LinkButton href={`${bookingPath(token)}/calendar`}>
          <Icon name="download" />
          {t.addToCalendar}
        </LinkButton>
      )}
      {customerCanMove(state) && (
        <Button
          variant={isOn(state) ? 'secondary' : 'primary'}
          aria-haspopup="dialog"
          onClick={() => setDialog('move')}
        >
          {isOn(state) ? t.move.action : t.move.again}
        </Button>
      )}
      {customerCanCancel(state) && (
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('cancel')}>
          {t.cancel.action}
        </Button>
      )}
      {dialog === 'move' && customerCanMove(state) && (
        <SlotDialog
          title={t.move.title}
          confirmLabel={t.move.confirm}
          moving={bookingPath(token)}
          busy={move.isPending}
          onConfirm={(startsAt) => move.mutate(startsAt, { onSuccess: close })}
          onClose={close}
        />
      )}
      <ConfirmDialog
        open={dialog === 'cancel' && customerCanCancel(state)}
        onOpenChange={close}
        title={t.cancel.title}
        description={t.cancel.description}
        confirmLabel={t.cancel.confirm}
        cancelLabel={t.cancel.keep}
        busy={cancel.isPending}
        onConfirm={() => cancel.mutate(null, { onSuccess: afterCancel })}
      />
    </div>
  );
}
