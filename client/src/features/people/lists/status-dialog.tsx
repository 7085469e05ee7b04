import { type CandidateMessage, candidateMessage } from '@shared/forms/application';
import { isMessageStatus } from '@shared/rules/mail';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { QUOTE_OUTCOMES, QUOTE_STATUSES } from '@shared/rules/statuses';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { useRequestWords } from '@/lib/admin/requests';
import { useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { Choice } from '@/ui/admin/choices';
import { expectedCalls } from '@/ui/admin/spam-question';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { useListMessages } from './messages';
import type { BulkOrder } from './send-bulk';

type Target = Pick<BulkOrder, 'status' | 'outcome'> & { status: RequestOf['status'] };

const plain = (statuses: readonly RequestOf['status'][]): Target[] => statuses.map((status) => ({ status }));

/** What a drawer offers for at least some rows, where that isn't every status. */
const TARGETS: Partial<Record<RequestKind, Target[]>> = {
  quote: [...plain(QUOTE_STATUSES), ...QUOTE_OUTCOMES.map((outcome) => ({ status: 'closed' as const, outcome }))],
  appointment: plain(['completed', 'no_show', 'cancelled', 'rescheduled', 'scheduled']),
  application: plain(['reviewed', 'interview', 'accepted', 'rejected']),
};

export const BULK_MESSAGE_DRAFT = '/api/admin/job-applications/bulk';

type Props = {
  kind: RequestKind;
  rows: RequestOf[];
  open: boolean;
  onOpenChange(open: boolean): void;
  busy: boolean;
  onConfirm(order: BulkOrder): void;
};

/** Chooses a status for the selected rows, and says what follows from it. Closing it keeps what was typed. */
export function StatusDialog({ kind, rows, busy, onConfirm, ...dialog }: Props): ReactNode {
  const t = useListMessages().status;
  const { outcomes, list } = useAdminMessages();
  const { cancel } = useCommonMessages();
  const [target, setTarget] = useState<Target>();
  const [wantsMessage, setWantsMessage] = useState(false);
  const form = useForm<CandidateMessage>({ resolver: schemaResolver(candidateMessage, useLanguage()) });
  useFormDraft(BULK_MESSAGE_DRAFT, form);
  useTranslatedErrors(form);
  const { errors } = form.formState;

  const names = useRequestWords(kind).statuses;
  const nameOf = ({ status, outcome }: Target): string =>
    [names[status], outcome && outcomes[outcome]].filter(Boolean).join(' · ');
  const canWrite = kind === 'application' && isMessageStatus(target?.status);
  const isWriting = canWrite && wantsMessage;
  const confirm = (message?: CandidateMessage): void => onConfirm({ action: 'status', ...target, message });

  const recipients = rows.filter(({ status, isSpam }) => status !== target?.status && !isSpam);
  const english = recipients.filter(({ language }) => language === 'en').length;
  const decided = rows.filter((row) => 'outcome' in row && row.outcome && row.outcome !== target?.outcome).length;
  const upcoming = expectedCalls(rows).filter(({ appointmentDate }) => new Date(appointmentDate) > new Date()).length;
  const warning = [
    target?.status === 'completed' && upcoming > 0 && t.completesEarly(upcoming),
    (target?.status === 'cancelled' || target?.status === 'rescheduled') && t.tellsCustomers,
    target && (target.outcome || target.status !== 'closed') && decided > 0 && t.changesOutcome(decided),
    kind === 'quote' && target?.status === 'closed' && (target.outcome ? t.closesOffers : t.withdrawsOffers),
  ].filter(Boolean);

  return (
    <Dialog
      {...dialog}
      title={t.title(rows.length)}
      description={t.rules}
      footer={
        <>
          <Button variant="ghost" onClick={() => dialog.onOpenChange(false)}>
            {cancel}
          </Button>
          <Button disabled={!target} busy={busy} onClick={isWriting ? form.handleSubmit(confirm) : () => confirm()}>
            {isWriting ? t.applyAndSend : t.apply}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4">
        <fieldset aria-label={list.status} className="grid grid-cols-2 gap-2">
          {(TARGETS[kind] ?? plain(REQUESTS[kind].statuses)).map((each) => (
            <Choice
              key={nameOf(each)}
              isChosen={target !== undefined && nameOf(each) === nameOf(target)}
              onClick={() => setTarget(each)}
            >
              {nameOf(each)}
            </Choice>
          ))}
        </fieldset>
        <p aria-live="polite" className="text-sm text-warning empty:hidden">
          {warning.join(' ')}
        </p>
        {canWrite && (
          <Checkbox
            label={t.write}
            checked={wantsMessage}
            onChange={(event) => setWantsMessage(event.target.checked)}
          />
        )}
        {isWriting && (
          <>
            <TextField label={t.subject} error={errors.subject?.message} {...form.register('subject')} />
            <TextAreaField
              label={t.text}
              hint={`${t.sameText(recipients.length)} ${english > 0 ? t.inEnglish(english) : ''}`}
              rows={8}
              error={errors.body?.message}
              {...form.register('body')}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}
