import { day } from '@shared/forms/fields';
import type { PrivacyKind } from '@shared/rules/privacy';
import { PRIVACY_KIND_NAMES, PRIVACY_KINDS, privacyDeadline } from '@shared/rules/privacy';
import { romeDay } from '@shared/rules/rome-time';
import { type ReactNode, useState } from 'react';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api, newIdempotencyKey } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { SelectField, TextField } from '@/ui/field';
import { LOG } from './api';
import { usePrivacyDeskMessages } from './messages';

/** Logs a request on the day that it arrived, to answer later. */
export function RecordDialog({ email, onClose }: { email: string; onClose(): void }): ReactNode {
  const { record: t, log } = usePrivacyDeskMessages();
  const language = useLanguage();
  const today = romeDay(new Date());
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [kind, setKind] = useState('export');
  const [receivedOn, setReceivedOn] = useState(today);
  const save = useChange({
    send: () => api(LOG, { body: { email, kind: kind as PrivacyKind, receivedOn }, idempotencyKey }),
    success: () => ({ title: t.done }),
    failure: t.failed,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.button}
      description={t.text(email)}
      variant="primary"
      confirmLabel={t.save}
      busy={save.isPending}
      onConfirm={save.mutate}
    >
      <div className="grid grid-cols-1 gap-4">
        <SelectField label={t.kind} value={kind} onChange={({ target }) => setKind(target.value)}>
          {PRIVACY_KINDS.map((value) => (
            <option key={value} value={value}>
              {PRIVACY_KIND_NAMES[value][language]}
            </option>
          ))}
        </SelectField>
        <TextField
          label={log.receivedOn}
          type="date"
          max={today}
          value={receivedOn}
          onChange={({ target }) => setReceivedOn(target.value)}
          hint={t.due(formatDate(privacyDeadline(day.catch(today).parse(receivedOn)), language))}
          error={isRefusal(save.error) ? save.error.fields.receivedOn : undefined}
        />
      </div>
    </ConfirmDialog>
  );
}
