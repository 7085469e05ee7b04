import type { MessageDraft } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { SelectField, TextField } from '@/ui/field';
import { useConversationMessages } from './messages';

type Props = {
  addresses: string[];
  values: Pick<MessageDraft, 'to' | 'cc'>;
  errors: { to?: string; cc?: string };
  edit(changes: Partial<MessageDraft>): void;
};

/** A message goes to one of the person's own addresses. Anyone else is in Cc. */
export function AddressFields({ addresses, values, errors, edit }: Props): ReactNode {
  const t = useConversationMessages().composer;
  const [wantsCc, setWantsCc] = useState(false);
  const hasCc = wantsCc || values.cc !== '';
  return (
    <>
      <div className="flex items-end justify-between gap-4 text-sm">
        {addresses.length > 1 ? (
          <SelectField
            label={t.to}
            className="grow"
            value={values.to}
            error={errors.to}
            onChange={({ target }) => edit({ to: target.value })}
          >
            {addresses.map((address) => (
              <option key={address}>{address}</option>
            ))}
          </SelectField>
        ) : (
          <p className="py-1 wrap-anywhere">
            <span className="mr-2 font-medium">{t.to}</span> {values.to}
          </p>
        )}
        {!hasCc && (
          <button type="button" className="link shrink-0 py-1" onClick={() => setWantsCc(true)}>
            {t.addCc}
          </button>
        )}
      </div>
      {hasCc && (
        <TextField
          label={t.cc}
          hint={t.ccHint}
          optional
          inputMode="email"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus={wantsCc}
          value={values.cc}
          error={errors.cc}
          onFocus={() => setWantsCc(true)}
          onChange={({ target }) => edit({ cc: target.value })}
        />
      )}
    </>
  );
}
