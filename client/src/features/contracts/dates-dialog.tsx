import { yearEnd } from '@shared/rules/contracts';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { TextField } from '@/ui/field';
import type { AdminContract } from './api';
import { useContractMessages } from './messages';
import { useContractChange } from './use-contract-change';

/** A date field reports each half-typed year as a date. */
export const isWholeDate = (typed: string): boolean => /^(19|2\d)\d\d-/.test(typed);

export function DatesDialog({ contract, onClose }: { contract: AdminContract; onClose(): void }): ReactNode {
  const t = useContractMessages();
  // What the dialog opened on, so that a change made elsewhere meanwhile is not overwritten.
  const [read, setRead] = useState(contract);
  const [startDate, setStartDate] = useState(contract.startDate);
  const [typedEnd, setTypedEnd] = useState<string | null>(null);
  const [isTried, setTried] = useState(false);
  const change = useContractChange(contract, t.dates.saved, onClose);

  const followsStart = read.periods.length === 1 && read.endDate === yearEnd(read.startDate) && isWholeDate(startDate);
  const endDate = typedEnd ?? (followsStart ? yearEnd(startDate) : read.endDate);
  const errorOf = (typed: string): string | undefined => (isTried && !isWholeDate(typed) ? t.dates.missing : undefined);

  function save(): void {
    setTried(true);
    if (!isWholeDate(startDate) || !isWholeDate(endDate)) return;
    if (change.isError) setRead(contract);
    change.mutate({ from: change.isError ? contract : read, to: { startDate, endDate } });
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={t.dates.open}
      description={t.dates.text}
      confirmLabel={t.dates.save}
      busy={change.isPending}
      onConfirm={save}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          type="date"
          label={t.start}
          value={startDate}
          error={errorOf(startDate)}
          onChange={({ target }) => setStartDate(target.value)}
        />
        <TextField
          type="date"
          label={t.lastDay}
          value={endDate}
          error={errorOf(endDate)}
          onChange={({ target }) => setTypedEnd(target.value)}
        />
      </div>
    </ConfirmDialog>
  );
}
