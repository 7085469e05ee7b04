import type { contactForm } from '@shared/forms/contact';
import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import { type ReactNode, useEffect, useRef } from 'react';
import type * as z from 'zod';
import { errorSentence } from '@/lib/api';
import { contactPresetStore } from '@/lib/contact';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { useStore } from '@/lib/store';
import { usePublicForm } from '@/lib/use-public-form';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useContactMessages } from './messages';

export function ContactForm(): ReactNode {
  const t = useContactMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const form = usePublicForm<z.input<typeof contactForm>>({
    path: '/api/contact',
    schema: () => import('@shared/forms/contact').then(({ contactForm }) => contactForm),
    successToast: t.sent,
    failureToast: (error) => ({ title: t.failed, description: errorSentence(error, common.failed) }),
  });

  const { getValues, setValue, clearErrors } = form;
  const preset = useStore(contactPresetStore);
  const presetMessage = useRef('');
  useEffect(() => {
    if (!preset) return;
    contactPresetStore.set(null);
    setValue('service', preset.service);
    clearErrors('service');
    if (!preset.message) return;
    // A preset replaces the one before it, never the visitor's own words.
    const ownWords = (getValues('message') ?? '').replace(presetMessage.current, '').trim();
    setValue('message', ownWords ? `${preset.message}\n${ownWords}` : preset.message);
    presetMessage.current = preset.message;
  }, [preset, getValues, setValue, clearErrors]);

  return (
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
  );
}
