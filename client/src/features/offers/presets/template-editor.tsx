import { type OfferTemplate, type TemplateKey, templateForm } from '@shared/forms/offer-presets';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { api } from '@/lib/api';
import { TextAreaField, TextField } from '@/ui/field';
import { ErrorState, LoadingState } from '@/ui/states';
import { type DraftValues, typedLine } from '../admin/draft-values';
import { LineFields } from '../admin/line-fields';
import { useOfferAdminMessages } from '../admin/messages';
import { SaveBar } from './save-bar';
import { usePresetForm } from './use-preset-form';

const pathOf = (key: TemplateKey) => withParams('/api/admin/offer-templates', key);
const toValues = (template: OfferTemplate) => ({ ...template, lines: template.lines.map(typedLine) });

function Editor({ template, ...key }: TemplateKey & { template: OfferTemplate }): ReactNode {
  const { fields: t, templates } = useOfferAdminMessages();
  const path = pathOf(key);
  // Typed as a draft's form, whose fields for lines it shares. Unsaved values carry their own version.
  const preset = usePresetForm<DraftValues, OfferTemplate>(path, templateForm, template, toValues, (values) =>
    api(path, { method: 'PUT', body: { version: template.version, ...values } }),
  );
  const { field } = preset;
  return (
    <form noValidate autoComplete="off" onSubmit={preset.submit} className="grid max-w-3xl grid-cols-1 gap-4">
      <p className="max-w-prose text-base text-muted">{key.service === 'soc' ? templates.socText : templates.text}</p>
      <TextField label={t.title} {...field('title')} />
      <TextAreaField label={t.introduction} optional rows={3} {...field('introduction')} />
      <LineFields draft={preset} offerLanguage={key.language} />
      <TextAreaField label={t.serviceTerms} hint={templates.adviser} optional rows={8} {...field('serviceTerms')} />
      <TextAreaField label={t.coverMessage} hint={t.coverHint} optional rows={3} {...field('coverMessage')} />
      <SaveBar {...preset.bar} />
    </form>
  );
}

export function TemplateEditor(key: TemplateKey): ReactNode {
  const { data, error, refetch } = useQuery(adminQuery(pathOf(key)));
  if (data) return <Editor {...key} template={data} />;
  return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
}
