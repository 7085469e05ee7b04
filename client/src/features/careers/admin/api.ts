import type { Json } from '@shared/forms/api';
import type { Position } from '@shared/schema';
import { type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';

export const POSITIONS_PATH = '/api/admin/job-positions';

export type AdminPosition = Json<Position>;

/** A change of a position, after which the careers pages of this browser are read afresh too. */
export function usePositionChange<Input = void>(
  options: Parameters<typeof useChange<Input>>[0],
): UseMutationResult<unknown, Error, Input> {
  const client = useQueryClient();
  return useChange<Input>({
    ...options,
    onSuccess(answer, input): void {
      void client.invalidateQueries({ predicate: ({ queryKey }) => `${queryKey[0]}`.startsWith('/api/job-positions') });
      options.onSuccess?.(answer, input);
    },
  });
}
