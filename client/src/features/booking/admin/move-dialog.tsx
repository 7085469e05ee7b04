import { fullName } from '@shared/rules/names';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type RequestOf, requestPath, stateOf } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { OwnerSlotPicker } from '@/ui/admin/calendar/owner-slot-picker';
import { refreshSchedule } from '@/ui/calendar/schedule';
import { SlotDialog } from '@/ui/calendar/slot-dialog';
import { spelledOut } from './appointment-time';
import { useBookingAdminMessages } from './messages';

type Props = { appointment: RequestOf<'appointment'>; onClose(): void };

export function MoveDialog({ appointment, onClose }: Props): ReactNode {
  const t = useBookingAdminMessages().move;
  const language = useLanguage();
  const client = useQueryClient();
  const path = requestPath('appointment', appointment.id);
  const move = useChange({
    send: (time: { appointmentDate: string; overrideRules?: boolean }) =>
      api(path, {
        method: 'PATCH',
        body: { ...time, expected: stateOf(appointment) },
      }).finally(() => refreshSchedule(client)),
    updates: path,
    success: ({ appointmentDate }) => ({ title: t.done, description: spelledOut(appointmentDate, language) }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <SlotDialog
      title={t.action}
      description={t.current(fullName(appointment), spelledOut(appointment.appointmentDate, language))}
      confirmLabel={t.confirm}
      moving={path}
      busy={move.isPending}
      picker={OwnerSlotPicker}
      onConfirm={(appointmentDate, overrideRules) => move.mutate({ appointmentDate, overrideRules })}
      onClose={onClose}
    />
  );
}
