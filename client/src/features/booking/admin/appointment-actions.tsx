import { type AppointmentStatus, appointmentActions } from '@shared/rules/statuses';
import { type ReactNode, Suspense, useState } from 'react';
import { type RequestOf, useStatusChange } from '@/lib/admin/requests';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { isUpcoming } from './appointment-time';
import { useBookingAdminMessages } from './messages';
import { MoveDialog } from './move-dialog';

export function AppointmentActions({ appointment }: { appointment: RequestOf<'appointment'> }): ReactNode {
  const t = useBookingAdminMessages();
  const change = useStatusChange('appointment', appointment.id);
  const [asking, setAsking] = useState<keyof typeof t.questions>();
  const [isMoving, setMoving] = useState(false);
  const { status, appointmentDate } = appointment;
  const actions = appointmentActions(status, new Date(appointmentDate), new Date());

  /** An outcome can be corrected, so only what tells the customer or ends a call ahead of its time asks first. */
  function choose(action: AppointmentStatus): void {
    if (action === 'cancelled') setAsking(status === 'rescheduled' ? 'cancelledWaiting' : action);
    else if (action === 'rescheduled' || (action === 'completed' && isUpcoming(appointmentDate))) setAsking(action);
    else change.mutate({ status: action });
  }

  const asked = asking === 'cancelledWaiting' ? 'cancelled' : asking;
  return (
    <div className="grid w-full grid-cols-2 gap-2 *:min-h-11 *:last:odd:col-span-2 sm:flex sm:*:grow">
      {actions.map((action) => (
        <Button key={action} variant="secondary" size="sm" busy={change.isPending} onClick={() => choose(action)}>
          {t.actions[action]}
        </Button>
      ))}
      {status !== 'completed' && (
        <Button variant={status === 'rescheduled' ? 'primary' : 'secondary'} size="sm" onClick={() => setMoving(true)}>
          {t.move.action}
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          open
          onOpenChange={() => setAsking(undefined)}
          {...t.questions[asking]}
          cancelLabel={t.keep}
          variant={asked === 'cancelled' ? 'danger' : 'primary'}
          busy={change.isPending}
          onConfirm={() => change.mutate({ status: asked }, { onSettled: () => setAsking(undefined) })}
        />
      )}
      <Suspense>{isMoving && <MoveDialog appointment={appointment} onClose={() => setMoving(false)} />}</Suspense>
    </div>
  );
}
