import { LANGUAGES, type Language } from '@shared/rules/language';
import { ROLE_NAMES, ROLE_SCOPES } from '@shared/rules/role-words';
import { ROLES, type Role } from '@shared/rules/roles';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { useTeamMessages } from './messages';

type RoleProps = { value: Role | undefined; error?: string; onChange(role: Role): void };

export function RoleField({ value, error, onChange }: RoleProps): ReactNode {
  const t = useTeamMessages();
  const language = useLanguage();
  return (
    <SelectField
      label={t.role}
      required
      value={value ?? ''}
      hint={value && ROLE_SCOPES[value][language]}
      error={error}
      onChange={({ target }) => onChange(target.value as Role)}
    >
      {!value && <option value="">{t.invite.chooseRole}</option>}
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {ROLE_NAMES[role][language]}
        </option>
      ))}
    </SelectField>
  );
}

type LanguageProps = { value: Language; hint?: string; onChange(language: Language): void };

export function LanguageField({ value, hint, onChange }: LanguageProps): ReactNode {
  const t = useTeamMessages();
  return (
    <SelectField
      label={t.language}
      value={value}
      hint={hint}
      onChange={({ target }) => onChange(target.value as Language)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language}>
          {t.languages[language]}
        </option>
      ))}
    </SelectField>
  );
}
