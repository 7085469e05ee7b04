import { LANGUAGES } from '@shared/rules/language';
import { OFFER_SERVICES } from '@shared/rules/offers';
import { SERVICE_NAMES } from '@shared/rules/services';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { ErrorState, LoadingState } from '@/ui/states';
import { PRICE_LIST_PATH } from '../admin/api';
import { useOfferAdminMessages } from '../admin/messages';
import { PriceEditor } from './price-editor';
import { TemplateEditor } from './template-editor';

const TEMPLATES = OFFER_SERVICES.flatMap((service) =>
  LANGUAGES.map((language) => ({ name: `${service}.${language}`, service, language })),
);

export function PriceListScreen(): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const [shown, setShown] = useState('');
  const { data, error, refetch } = useQuery(adminQuery(PRICE_LIST_PATH));
  const template = TEMPLATES.find(({ name }) => name === shown);
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <>
      <SelectField
        label={t.templates.choose}
        className="mb-6 max-w-sm"
        value={shown}
        onChange={({ target }) => setShown(target.value)}
      >
        <option value="">{t.prices.name}</option>
        {TEMPLATES.map((option) => (
          <option key={option.name} value={option.name}>
            {t.templates.name(SERVICE_NAMES[option.service][language], t.languages[option.language])}
          </option>
        ))}
      </SelectField>
      {template ? (
        <TemplateEditor key={shown} service={template.service} language={template.language} />
      ) : (
        <PriceEditor list={data} />
      )}
    </>
  );
}
