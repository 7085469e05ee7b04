import type { quoteForm } from '@shared/forms/quote';
import { MODULES, type SelectedModule } from '@shared/rules/modules';
import { type ReactNode, useEffect } from 'react';
import type * as z from 'zod';
import { errorSentence } from '@/lib/api';
import type { Sender } from '@/lib/booking';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { type PublicFormState, usePublicForm } from '@/lib/use-public-form';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useQuoteMessages } from './messages';

type Values = z.input<typeof quoteForm>;

const REQUIRED = ['firstName', 'lastName', 'email', 'endpoints'] as const;

type Props = {
  open: boolean;
  onOpenChange(open: boolean): void;
  modules: SelectedModule[];
  endpoints: string | null;
  onEndpointsChange(typed: string): void;
  onSent(sender: Sender): void;
};

export function QuoteDialog({ open, onOpenChange, modules, endpoints, onEndpointsChange, onSent }: Props): ReactNode {
  const { request: t, calculator } = useQuoteMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const form: PublicFormState<Values> = usePublicForm<Values>({
    path: '/api/soc-quotes',
    schema: () => import('@shared/forms/quote').then(({ quoteForm }) => quoteForm),
    successToast: t.sent,
    failureToast: (error) => ({ title: common.error, description: `${t.failed} ${errorSentence(error, '')}`.trim() }),
    invalidToast: (description) =>
      form.getValues(REQUIRED).every((value) => String(value ?? '').trim())
        ? { title: common.invalid, description }
        : t.missing,
    onSuccess: (_, sender) => onSent(sender),
  });

  const { setValue } = form;
  useEffect(() => setValue('selectedModules', modules), [modules, setValue]);
  useEffect(() => {
    if (endpoints !== null) setValue('endpoints', endpoints);
  }, [endpoints, setValue]);

  return (
    <Dialog open={open} onOpenChange={onOpenChange} title={t.title} description={t.lead}>
      <p className="mb-6 border-b pb-6 text-sm">
        <strong className="block">{t.modules}</strong> {modules.map(({ id }) => MODULES[id].name[language]).join(', ')}
      </p>
      <PublicForm form={form} label={t.title} submitLabel={t.submit}>
        <SenderFields form={form} />
        <TextField {...form.field('company')} label={common.fields.company} optional autoComplete="organization" />
        <TextField
          {...form.field('endpoints')}
          onInput={({ currentTarget }) => onEndpointsChange(currentTarget.value)}
          label={calculator.endpoints}
          hint={t.endpointsHint}
          required
          inputMode="numeric"
          autoComplete="off"
        />
        <TextAreaField
          {...form.field('additionalRequirements')}
          label={t.requirements}
          hint={t.requirementsHint}
          optional
          rows={3}
          className="col-span-full"
        />
      </PublicForm>
    </Dialog>
  );
}
