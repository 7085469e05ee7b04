import type { BillingField } from '@shared/rules/customers';
import { MAX_ANSWER_NAME, MAX_OFFER_NOTE, type OfferAnswer, offerName } from '@shared/rules/offers';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useRef } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError, api, errorSentence } from '@/lib/api';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { BillingFields } from '@/ui/billing-fields';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { linkPath, type OwnOffer, ownOfferQuery } from './api';
import { useOfferMessages } from './messages';
import { Totals } from './totals';

type Said = { name: string; note: string; billing?: Record<BillingField, string> };
type Props = { token: string; offer: OwnOffer; answer: OfferAnswer; open: boolean; onClose(): void };

export function AnswerDialog({ token, offer, answer, open, onClose }: Props): ReactNode {
  const t = useOfferMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const formId = useId();
  const billingPart = useRef<HTMLDetailsElement>(null);
  const form = useForm<Said>({ defaultValues: { name: '', note: '' } });
  // Not by its path, which holds the token.
  const draftKey = offerName(offer, 'it');
  useFormDraft(draftKey, form);
  const { queryKey } = ownOfferQuery(token);
  const send = useMutation({
    mutationFn: ({ billing, ...said }: Said) =>
      api(`${linkPath(token)}/answer`, {
        body: { answer, ...said, billing: answer === 'accepted' ? billing : undefined },
      }),
    onSuccess(answered): void {
      formDrafts.delete(draftKey);
      client.setQueryData(queryKey, answered);
      onClose();
    },
    onError(error): void {
      const [field] = error instanceof ApiError ? Object.keys(error.fields) : [];
      if (field?.startsWith('billing.')) showBilling(field as `billing.${BillingField}`);
      if (error instanceof ApiError && error.status === 409) void client.invalidateQueries({ queryKey });
    },
  });

  const fieldErrors = send.error instanceof ApiError ? send.error.fields : {};
  const hasBillingError = Object.keys(fieldErrors).some((field) => field.startsWith('billing.'));

  function showBilling(field: `billing.${BillingField}`): void {
    if (billingPart.current) billingPart.current.open = true;
    const input = billingPart.current?.querySelector<HTMLElement>(`[name="${field}"]`);
    input?.focus();
    // Or the message below it would be behind the buttons.
    input?.scrollIntoView({ block: 'center' });
  }

  function close(): void {
    send.reset();
    onClose();
  }

  return (
    <Dialog
      open={open}
      onOpenChange={close}
      variant="narrow"
      title={t[answer].title}
      description={offerName(offer, language)}
      footer={
        <>
          <Button variant="ghost" onClick={close}>
            {common.cancel}
          </Button>
          <Button
            type="submit"
            form={formId}
            variant={answer === 'accepted' ? 'primary' : 'danger'}
            busy={send.isPending}
          >
            {t[answer].confirm}
          </Button>
        </>
      }
    >
      <form id={formId} className="grid gap-5" onSubmit={form.handleSubmit((said) => send.mutate(said))}>
        {send.isError && !hasBillingError && (
          <p role="alert" className="text-base text-danger">
            {errorSentence(send.error, common.failed)}
          </p>
        )}
        {answer === 'accepted' && <Totals lines={offer.lines} vatPercent={offer.vatPercent} />}
        <TextField label={t.name} optional autoComplete="name" maxLength={MAX_ANSWER_NAME} {...form.register('name')} />
        <TextAreaField label={t.note} optional rows={3} maxLength={MAX_OFFER_NOTE} {...form.register('note')} />
        {answer === 'accepted' && (
          <details ref={billingPart} className="border-t pt-2">
            <summary className="cursor-pointer py-3 text-sm font-medium">{t.billing.title}</summary>
            <p className="mb-4 text-sm text-muted">{t.billing.text}</p>
            <BillingFields
              field={(name) => ({ ...form.register(`billing.${name}`), error: fieldErrors[`billing.${name}`] })}
            />
          </details>
        )}
      </form>
    </Dialog>
  );
}
