import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { contactPresetStore } from '@/lib/contact';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import { UntilSent } from '@/ui/next-steps/until-sent';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useContactMessages } from './messages';
import { useContactForm } from './use-contact-form';
import { usePreset } from './use-preset';

export function ContactForm(): ReactNode {
  const t = useContactMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const { form, sent, showForm, presetMessage } = useContactForm();

  usePreset(contactPresetStore, ({ service, message }) => {
    showForm();
    form.setValue('service', service);
    form.clearErrors('service');
    if (message) presetMessage(message);
  });

  return (
    <UntilSent sent={sent} onAgain={showForm}>
      <PublicForm form={form} label={t.form} submitLabel={t.submit}>
        <SenderFields form={form} />
        <TextField {...form.field('company')} label={common.fields.company} optional autoComplete="organization" />
        <SelectField {...form.field('service')} label={common.fields.service} required>
          <option value="">{common.choose}</option>
          {SERVICES.map((service) => (
            <option key={service} value={service}>
              {SERVICE_NAMES[service][language]}
            </option>
          ))}
        </SelectField>
        <TextAreaField {...form.field('message')} label={t.message} optional rows={5} className="col-span-full" />
        <noscript className="col-span-full text-sm text-warning">{t.noScript}</noscript>
      </PublicForm>
    </UntilSent>
  );
}
