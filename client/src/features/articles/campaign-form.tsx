import type { ContactReceipt, contactForm } from '@shared/forms/contact';
import { MIB } from '@shared/rules/limits';
import { type ReactNode, useState } from 'react';
import type * as z from 'zod';
import { errorSentence } from '@/lib/api';
import type { Sender } from '@/lib/booking';
import { useDraftState } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { scrollToSection } from '@/lib/scroll';
import { usePublicForm } from '@/lib/use-public-form';
import { LinkButton } from '@/ui/button';
import { TextAreaField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { RequestSent } from '@/ui/next-steps/request-sent';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useFormWords } from './form-words';
import type { Piece } from './markup';
import { useArticleMessages } from './messages';

function Fields({ piece, onSent }: { piece: Piece; onSent(receipt: ContactReceipt, sender: Sender): void }): ReactNode {
  const t = useArticleMessages().form;
  const common = useCommonMessages();
  const language = useLanguage();
  const { heading, button } = useFormWords(piece);
  const form = usePublicForm<z.input<typeof contactForm>>({
    path: '/api/contact',
    schema: () => import('@shared/forms/contact').then(({ contactForm }) => contactForm),
    defaultValues: { service: piece.service ?? 'generale', campaignId: piece.id, campaignTitle: piece.title },
    notRestored: 'service',
    successToast: { title: common.sent.title },
    failureToast: (error) => ({ title: t.failed, description: errorSentence(error, common.failed) }),
    onSuccess: onSent,
  });
  const megabytes = piece.document && Math.max(0.1, piece.document.size / MIB).toFixed(1);
  return (
    <>
      <h2 className="type-h3">{heading}</h2>
      {megabytes && (
        <p className="mt-1 text-base text-muted">
          {`PDF, ${language === 'it' ? megabytes.replace('.', ',') : megabytes} MB. ${t.documentNote}`}
        </p>
      )}
      <PublicForm form={form} label={heading} submitLabel={button} className="mt-6">
        <SenderFields form={form} />
        <TextField
          {...form.field('company')}
          label={common.fields.company}
          optional
          autoComplete="organization"
          className="col-span-full"
        />
        <TextAreaField {...form.field('message')} label={t.message} optional rows={2} className="col-span-full" />
        <noscript className="col-span-full text-sm text-warning">{t.noScript}</noscript>
      </PublicForm>
    </>
  );
}

type Sent = { receipt: ContactReceipt; sender: Sender };

/** The form, and once it is sent the thanks with the PDF. Those outlast a reload, as there may be no mail with the link. */
export function CampaignForm({ piece }: { piece: Piece }): ReactNode {
  const t = useArticleMessages().form;
  const [sent, setSent] = useDraftState<Sent | null>(`/api/contact#sent-${piece.id}`, null);
  const [isJustSent, setJustSent] = useState(false);

  function onSent(receipt: ContactReceipt, { firstName, lastName, email, phone, company }: Sender): void {
    setJustSent(true);
    setSent({ receipt, sender: { firstName, lastName, email, phone, company } });
  }

  function showForm(): void {
    setSent(null);
    scrollToSection('campaign-form');
  }

  if (!sent) return <Fields key={piece.language} piece={piece} onSent={onSent} />;
  const { documentPath } = sent.receipt;
  return (
    <RequestSent service={piece.service ?? 'generale'} sender={sent.sender} isRestored={!isJustSent} onAgain={showForm}>
      {documentPath ? (
        <>
          <p className="mt-2 text-muted">{t.ready}</p>
          <LinkButton href={documentPath} className="mt-4 w-full">
            <Icon name="download" />
            {t.download}
          </LinkButton>
        </>
      ) : (
        piece.document && <p className="mt-2 text-muted">{t.withdrawn}</p>
      )}
    </RequestSent>
  );
}
