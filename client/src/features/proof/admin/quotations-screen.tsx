import { quotationForm } from '@shared/forms/proof';
import { inLanguage } from '@shared/rules/language';
import { PROOF_SERVICES } from '@shared/rules/proof';
import { SERVICE_NAMES } from '@shared/rules/services';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { TextPair } from '@/ui/admin/text-pair';
import { SelectField, TextField } from '@/ui/field';
import { NO_TEXT } from './editing';
import { ItemList } from './item-list';
import { useProofMessages } from './messages';

export function QuotationsScreen(): ReactNode {
  const t = useProofMessages().quotations;
  const language = useLanguage();
  return (
    <ItemList
      list="quotations"
      read={useQuery(adminQuery('/api/admin/quotations'))}
      schema={quotationForm}
      blank={{ text: NO_TEXT, name: '', role: NO_TEXT, firm: '', service: null }}
      words={t}
      fields={({ field }) => (
        <>
          <TextPair field={field} path="text" {...t.text} isLong />
          <TextField label={t.name} {...field('name')} />
          <TextField label={t.firm} {...field('firm')} optional />
          <TextPair field={field} path="role" label={t.role} optional />
          <SelectField label={t.service} {...field('service')}>
            <option value="">{t.noService}</option>
            {PROOF_SERVICES.map((service) => (
              <option key={service} value={service}>
                {SERVICE_NAMES[service][language]}
              </option>
            ))}
          </SelectField>
        </>
      )}
      summary={({ text, name, firm, service }) => (
        <div className="min-w-0">
          <p className="line-clamp-2">{inLanguage(text, language)}</p>
          <p className="text-sm text-muted">
            {[name, firm, service && SERVICE_NAMES[service][language]].filter(Boolean).join(' · ')}
          </p>
        </div>
      )}
    />
  );
}
