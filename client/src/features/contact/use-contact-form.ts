import type { contactForm } from '@shared/forms/contact';
import type { Service } from '@shared/rules/services';
import { useRef, useState } from 'react';
import type * as z from 'zod';
import { errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { type PublicFormState, usePublicForm } from '@/lib/use-public-form';
import type { SentRequest } from '@/ui/next-steps/request-sent';
import { useContactMessages } from './messages';

type Values = z.input<typeof contactForm>;

type ContactFormState = {
  form: PublicFormState<Values>;
  /** The request that the form has given way to. */
  sent: SentRequest | null;
  showForm(): void;
  /** Opens the message with these words. They replace the last preset, never the visitor's own. */
  presetMessage(words: string): void;
};

/** The home page's form or, given a service, the one on that service's page. */
export function useContactForm(service?: Service): ContactFormState {
  const t = useContactMessages();
  const common = useCommonMessages();
  const [sent, setSent] = useState<SentRequest | null>(null);
  const lastPreset = useRef('');
  const form = usePublicForm<Values>({
    path: '/api/contact',
    schema: () => import('@shared/forms/contact').then(({ contactForm }) => contactForm),
    ...(service && { defaultValues: { service, scope: {} }, draftKey: `/api/contact#${service}` }),
    successToast: t.sent,
    failureToast: (error) => ({ title: t.failed, description: errorSentence(error, common.failed) }),
    onSuccess: (_, sender) => setSent({ service: sender.service as Service, sender }),
  });
  return {
    form,
    sent,
    showForm: () => setSent(null),
    presetMessage(words): void {
      // A draft may hold these very words from an earlier visit.
      const ownWords = (form.getValues('message') ?? '').replace(lastPreset.current, '').replace(words, '').trim();
      form.setValue('message', ownWords ? `${words}\n${ownWords}` : words);
      lastPreset.current = words;
    },
  };
}
