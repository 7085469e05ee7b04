import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { fullName, type RequestOf, requestPath } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { refreshSchedule } from '../api';
import { type SlotChoice, SlotPicker } from '../slot-picker';
import { spelledOut } from './appointment-time';
import { useBookingAdminMessages } from './messages';

type Props = { appointment: RequestOf<'appointment'>; onClose(): void };

export function MoveDialog({ appointment, onClose }: Props): ReactNode {
  const t = useBookingAdminMessages().move;
  const language = useLanguage();
  const client = useQueryClient();
  const [choice, setChoice] = useState<SlotChoice>({});
  const path = requestPath('appointment', appointment.id);
  const move = useChange({
    send: () =>
      api<Props['appointment']>(path, { method: 'PATCH', body: { appointmentDate: choice.startsAt } }).finally(() =>
        refreshSchedule(client),
      ),
    updates: path,
    success: ({ appointmentDate }) => ({ title: t.done, description: spelledOut(appointmentDate, language) }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="wide"
      title={t.action}
      description={t.current(fullName(appointment), spelledOut(appointment.appointmentDate, language))}
      footer={
        <>
          <p className="grow text-sm empty:hidden">{choice.startsAt && spelledOut(choice.startsAt, language)}</p>
          <Button
            className="max-sm:grow"
            disabled={!choice.startsAt}
            busy={move.isPending}
            onClick={() => move.mutate()}
          >
            {t.confirm}
          </Button>
        </>
      }
    >
      <SlotPicker value={choice} onChange={setChoice} />
    </Dialog>
  );
}
