import { END_REASON_NAMES, END_REASONS, type EndReason } from '@shared/rules/contracts';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { SelectField, TextField } from '@/ui/field';
import type { AdminContract } from './api';
import { isWholeDate } from './dates-dialog';
import { useContractMessages } from './messages';
import { useContractChange } from './use-contract-change';

export function EndDialog({ contract, onClose }: { contract: AdminContract; onClose(): void }): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  const [endReason, setEndReason] = useState<EndReason>();
  const [typedEnd, setTypedEnd] = useState<string | null>(null);
  const [isTried, setTried] = useState(false);
  const change = useContractChange(contract, t.end.done, onClose);
  const endDate = typedEnd ?? contract.endDate;
  const hasOpenRenewal = contract.renewal?.state === 'sent' || contract.renewal?.state === 'expired';

  function end(): void {
    setTried(true);
    if (endReason && isWholeDate(endDate)) change.mutate({ from: contract, to: { endReason, endDate } });
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.end.title}
      description={hasOpenRenewal ? `${t.end.text} ${t.end.openRenewal}` : t.end.text}
      confirmLabel={t.end.confirm}
      busy={change.isPending}
      onConfirm={end}
    >
      <div className="grid grid-cols-1 gap-4">
        <SelectField
          label={t.reason}
          value={endReason ?? ''}
          error={isTried && !endReason ? t.end.noReason : undefined}
          onChange={({ target }) => setEndReason(END_REASONS.find((reason) => reason === target.value))}
        >
          <option value="">{t.end.choose}</option>
          {END_REASONS.map((reason) => (
            <option key={reason} value={reason}>
              {END_REASON_NAMES[reason][language]}
            </option>
          ))}
        </SelectField>
        <TextField
          type="date"
          label={t.lastDay}
          hint={t.end.earlyHint}
          value={endDate}
          error={isTried && !isWholeDate(endDate) ? t.dates.missing : undefined}
          onChange={({ target }) => setTypedEnd(target.value)}
        />
      </div>
    </ConfirmDialog>
  );
}
