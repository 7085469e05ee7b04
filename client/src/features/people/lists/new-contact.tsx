import type { handContactForm } from '@shared/forms/people';
import { LANGUAGES } from '@shared/rules/language';
import { REQUESTS } from '@shared/rules/requests';
import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type * as z from 'zod';
import { useAdminMessages } from '@/lib/admin/messages';
import { refreshAdmin } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { errorSentence } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { usePublicForm } from '@/lib/use-public-form';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { useListMessages } from './messages';

/** Enters a contact by hand. What was typed stays when the dialog is closed. */
export function NewContactButton(): ReactNode {
  const t = useListMessages().byHand;
  const { request } = useAdminMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const params = useListParams();
  const formId = useId();
  const [isOpen, setOpen] = useState(false);
  const form = usePublicForm<z.input<typeof handContactForm>>({
    path: REQUESTS.contact.path,
    schema: () => import('@shared/forms/people').then(({ handContactForm }) => handContactForm),
    defaultValues: { service: 'generale', customerLanguage: 'it' },
    successToast: { title: t.done },
    failureToast: (error) => ({ title: common.error, description: errorSentence(error, t.failure) }),
    onSuccess(): void {
      setOpen(false);
      // A filter would hide the new row.
      params.set({ q: '', status: '' });
      void refreshAdmin(client);
    },
  });
  const { fields } = common;
  const submit = (
    <Button type="submit" form={formId} busy={form.formState.isSubmitting}>
      {t.submit}
    </Button>
  );

  return (
    <>
      <Button variant="secondary" size="sm" className="min-h-11!" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t.open}
      </Button>
      <Dialog open={isOpen} onOpenChange={setOpen} title={t.open} description={t.lead} footer={submit}>
        <form id={formId} noValidate autoComplete="off" onSubmit={form.submit} className="grid gap-4 sm:grid-cols-2">
          <TextField {...form.field('firstName')} label={fields.firstName} required />
          <TextField {...form.field('lastName')} label={fields.lastName} required />
          <TextField {...form.field('email')} label={fields.email} type="email" required />
          <TextField {...form.field('phone')} label={fields.phone} type="tel" optional />
          <TextField {...form.field('company')} label={fields.company} optional className="col-span-full" />
          <SelectField {...form.field('service')} label={fields.service}>
            {SERVICES.map((id) => (
              <option key={id} value={id}>
                {SERVICE_NAMES[id][language]}
              </option>
            ))}
          </SelectField>
          <SelectField {...form.field('customerLanguage')} label={request.language}>
            {LANGUAGES.map((id) => (
              <option key={id} value={id}>
                {request.languages[id]}
              </option>
            ))}
          </SelectField>
          <TextAreaField {...form.field('message')} label={t.message} optional className="col-span-full" />
        </form>
      </Dialog>
    </>
  );
}
