import type { Json } from '@shared/forms/api';
import type { InterviewView } from '@shared/forms/interviews';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useInterviewMessages } from './messages';

export type Interview = Json<InterviewView>;
export type Step = 'cancel' | 'postpone' | 'resend' | 'keep';

export const isBooked = ({ state }: Interview): boolean => state === 'upcoming' || state === 'started';

/** The changes that need no more than a click. */
export function useInterviewStep({ id, startsAt }: Interview): UseMutationResult<Interview, Error, Step> {
  const t = useInterviewMessages();
  return useChange({
    send: (step: Step) =>
      step === 'cancel' || step === 'postpone'
        ? api(`/api/admin/interviews/${id}/${step}`, { method: 'POST', body: { expectedStartsAt: startsAt } })
        : api(`/api/admin/interviews/${id}/${step}`, { method: 'POST' }),
    success: (_, step) => ({ title: t.done[step] }),
    failure: t.failure,
  });
}
