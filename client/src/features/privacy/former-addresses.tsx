import type { Language } from '@shared/rules/language';
import { SECTION_NAMES, SECTIONS } from '@shared/rules/privacy';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Checkbox } from '@/ui/toggle';
import type { Held } from './api';
import { usePrivacyDeskMessages } from './messages';

/** Such as "Anna Neri · Candidature: 1 · CV: 1". */
export function summarize({ name, counts }: Held['formerAddresses'][number], language: Language): string {
  const held = SECTIONS.filter((section) => counts[section]);
  const parts = held.map((section) => `${SECTION_NAMES[section][language]}:\u00a0${counts[section]}`);
  return [name, ...parts].filter(Boolean).join(' · ');
}

type Props = {
  addresses: Held['formerAddresses'];
  /** Those that go in the copy. */
  included: string[];
  onChange(included: string[]): void;
  onShow(email: string): void;
};

export function FormerAddresses({ addresses, included, onChange, onShow }: Props): ReactNode {
  const t = usePrivacyDeskMessages().former;
  const language = useLanguage();
  if (addresses.length === 0) return null;
  return (
    <section aria-label={t.title} className="border-t p-4 text-sm">
      <h4 className="font-semibold text-warning">{t.title}</h4>
      <p className="max-w-prose text-muted">{t.text}</p>
      {addresses.map((address) => (
        <fieldset key={address.email} className="mt-3 min-w-0">
          <legend>
            <button type="button" className="link py-1 text-left wrap-anywhere" onClick={() => onShow(address.email)}>
              {address.email}
            </button>
          </legend>
          <p>{summarize(address, language)}</p>
          <Checkbox
            label={t.include}
            checked={included.includes(address.email)}
            onChange={({ target }) =>
              onChange(target.checked ? [...included, address.email] : included.filter((one) => one !== address.email))
            }
          />
        </fieldset>
      ))}
    </section>
  );
}
