import type { ContractChangeForm } from '@shared/schema';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { type AdminContract, contractPath } from './api';
import { useContractMessages } from './messages';

type Terms = Pick<AdminContract, 'startDate' | 'endDate' | 'endReason'>;
type Change = { from: AdminContract; to: Omit<ContractChangeForm, 'expected'> };

/** Those of a contract's values that a change names. */
const namedIn = (change: Change['to'], contract: Terms): Partial<Terms> =>
  Object.fromEntries(Object.entries(contract).filter(([field]) => field in change));

const send = ({ from, to }: Change): Promise<AdminContract> =>
  api(contractPath(from.id), { method: 'PATCH', body: { ...to, expected: namedIn(to, from) } });

/** Changes a contract as it was read, and says `done` in a toast that can put it back. */
export function useContractChange(
  { id }: AdminContract,
  done: string,
  onSuccess?: () => void,
): UseMutationResult<AdminContract, Error, Change> {
  const t = useContractMessages();
  const options = { send, updates: contractPath(id), failure: t.failure };
  const undo = useChange(options);
  return useChange({
    ...options,
    onSuccess,
    success: (changed, { from, to }) => ({
      title: done,
      // An ending with no reason comes only from an upgrade, and can't be made again.
      action:
        from.endedAt && !from.endReason && !changed.endedAt
          ? undefined
          : { label: t.undo, onClick: () => undo.mutate({ from: changed, to: namedIn(to, from) }) },
    }),
  });
}
