import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { OwnerSlotPicker } from '@/ui/admin/calendar/owner-slot-picker';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { refreshSchedule } from '@/ui/calendar/schedule';
import { SlotDialog } from '@/ui/calendar/slot-dialog';
import { type Interview, isBooked } from './api';
import { useInterviewMessages } from './messages';

type Props = { interview: Interview; name: string; onClose(): void };

export function MoveDialog({ interview, name, onClose }: Props): ReactNode {
  const { move: t, minutes } = useInterviewMessages();
  // Loaded now, so that the dialog doesn't blank when a time is first shown.
  useCalendarMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const path = `/api/admin/interviews/${interview.id}` as const;
  const current = isBooked(interview) && interview.startsAt;
  const move = useChange({
    send: (time: { startsAt: string; overrideRules?: boolean }) =>
      api(path, { method: 'PATCH', body: { ...time, expectedStartsAt: interview.startsAt } }).finally(() =>
        refreshSchedule(client),
      ),
    success: (_, { startsAt }) => ({ title: t.done, description: formatDate(startsAt, language, 'dateTime') }),
    failure: t.failure,
    onSuccess: onClose,
  });
  return (
    <SlotDialog
      title={t.title}
      description={`${name}, ${minutes(interview.minutes)}. ${current ? t.current(formatDate(current, language, 'dateTime')) : ''}`}
      confirmLabel={t.confirm}
      moving={path}
      busy={move.isPending}
      picker={OwnerSlotPicker}
      onConfirm={(startsAt, overrideRules) => move.mutate({ startsAt, overrideRules })}
      onClose={onClose}
    />
  );
}
