import type { Json } from '@shared/forms/api';
import type { Opinion, OpinionForm } from '@shared/schema';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useScreeningMessages } from './messages';

export const opinionsPath = (id: string) => `/api/admin/job-applications/${id}/opinions` as const;

/** Sends only the part that changed, so a verdict never overwrites a note. Changes go one at a time, in order. */
export function useOpinionChange(
  applicationId: string,
  onSuccess?: (sent: Partial<OpinionForm>) => void,
): UseMutationResult<Json<Opinion>[], Error, Partial<OpinionForm>> {
  const path = opinionsPath(applicationId);
  return useChange({
    send: (body: Partial<OpinionForm>) => api(`${path}/mine`, { method: 'PATCH', body }),
    updates: path,
    failure: useScreeningMessages().opinions.failure,
    onSuccess: (_, sent) => onSuccess?.(sent),
  });
}
