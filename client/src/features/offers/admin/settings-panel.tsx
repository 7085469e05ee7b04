import { LANGUAGES } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { SettingsForm } from '@/ui/admin/settings-form';
import { TextAreaField, TextField } from '@/ui/field';
import { useOfferAdminMessages } from './messages';

const TEXTS = [
  { name: 'paymentTerms', rows: 3 },
  { name: 'terms', rows: 14 },
  { name: 'specificApproval', rows: 5 },
] as const;

export function OffersPanel(): ReactNode {
  const { settings: t, languages } = useOfferAdminMessages();
  return (
    <SettingsForm section="offers" description={t.description}>
      {({ field }) => (
        <>
          <TextField label={t.validity} inputMode="numeric" {...field('validityDays')} />
          {TEXTS.flatMap(({ name, rows }) =>
            LANGUAGES.map((language) => (
              <TextAreaField
                key={`${name}.${language}`}
                label={`${t[name]} (${languages[language]})`}
                hint={name === 'specificApproval' && language === 'it' && t.approvalHint}
                lang={language}
                rows={rows}
                className={language === 'it' ? 'sm:col-start-1' : undefined}
                {...field(`${name}.${language}`)}
              />
            )),
          )}
        </>
      )}
    </SettingsForm>
  );
}
