import { type ReactNode, useRef, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { SelectField, TextField } from '@/ui/field';
import { type Held, type Logged, PRIVACY } from './api';
import { summarize } from './former-addresses';
import { usePrivacyDeskMessages } from './messages';

type Props = { held: Held; onClose(): void; onErased(receipt: Logged): void };

export function EraseDialog({ held, onClose, onErased }: Props): ReactNode {
  const { erase: t, former } = usePrivacyDeskMessages();
  const language = useLanguage();
  const { email, wonOffers, runningContracts, upcomingCalls, openRequests, formerAddresses } = held;
  const field = useRef<HTMLInputElement>(null);
  const [isMismatch, setMismatch] = useState(false);
  // Nothing is chosen at first: a former address may be theirs, or a stranger's that they mistyped.
  const [choices, setChoices] = useState<Record<string, string>>({});
  const [isTried, setTried] = useState(false);
  const formerEmails = formerAddresses.map((address) => address.email).filter((one) => choices[one] === 'erase');
  const erase = useChange({
    send: () => api(`${PRIVACY}/erase`, { body: { email, formerEmails } }),
    failure: t.failed,
    onSuccess: onErased,
  });
  const consequences = [
    runningContracts > 0 && t.contracts(runningContracts),
    wonOffers > 0 && t.offers(wonOffers),
    upcomingCalls > 0 && t.calls(upcomingCalls),
    openRequests.some(({ kind }) => kind !== 'erasure') && t.others,
  ].filter((text) => text !== false);

  function confirm(): void {
    const matches = field.current?.value.trim().toLowerCase() === email;
    setMismatch(!matches);
    setTried(true);
    if (!matches) field.current?.focus();
    else if (formerAddresses.every((address) => choices[address.email]) && !erase.isPending) erase.mutate();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={t.text(email)}
      confirmLabel={t.confirm}
      busy={erase.isPending}
      onConfirm={confirm}
    >
      {consequences.length > 0 && (
        <ul className="mb-4 grid list-disc gap-1 pl-5 text-sm">
          {consequences.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {formerAddresses.map((address) => (
        <SelectField
          key={address.email}
          label={former.question(address.email)}
          hint={summarize(address, language)}
          className="mb-4"
          value={choices[address.email] ?? ''}
          error={isTried && !choices[address.email] ? former.unanswered : undefined}
          onChange={({ target }) => setChoices({ ...choices, [address.email]: target.value })}
        >
          <option value="">{former.choose}</option>
          <option value="erase">{former.erase}</option>
          <option value="keep">{former.keep}</option>
        </SelectField>
      ))}
      <TextField
        ref={field}
        label={t.retype}
        type="email"
        autoComplete="off"
        error={isMismatch ? t.mismatch : undefined}
        onChange={() => setMismatch(false)}
        onKeyDown={({ key }) => key === 'Enter' && confirm()}
      />
    </ConfirmDialog>
  );
}
