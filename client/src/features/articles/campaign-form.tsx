import type { ContactReceipt, contactForm } from '@shared/forms/contact';
import { MIB } from '@shared/rules/limits';
import { type ReactNode, useRef } from 'react';
import type * as z from 'zod';
import { errorSentence } from '@/lib/api';
import { useDraftState } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { usePublicForm } from '@/lib/use-public-form';
import { BookingButton } from '@/ui/action-buttons';
import { Button, LinkButton } from '@/ui/button';
import { TextAreaField, TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useFormWords } from './form-words';
import type { Piece } from './markup';
import { useArticleMessages } from './messages';

function Fields({ piece, onSent }: { piece: Piece; onSent(receipt: ContactReceipt): void }): ReactNode {
  const t = useArticleMessages().form;
  const common = useCommonMessages();
  const language = useLanguage();
  const { heading, button } = useFormWords(piece);
  const form = usePublicForm<z.input<typeof contactForm>>({
    path: '/api/contact',
    schema: () => import('@shared/forms/contact').then(({ contactForm }) => contactForm),
    defaultValues: { service: piece.service ?? 'generale', campaignId: piece.id, campaignTitle: piece.title },
    notRestored: 'service',
    successToast: { title: t.sent },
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

/** The form, and once it is sent the thanks with the PDF. Those outlast a reload, as there may be no mail with the link. */
export function CampaignForm({ piece }: { piece: Piece }): ReactNode {
  const t = useArticleMessages().form;
  const [receipt, setReceipt] = useDraftState<ContactReceipt | null>(`/api/contact#${piece.id}`, null);
  const isJustSent = useRef(false);

  function onSent(sent: ContactReceipt): void {
    isJustSent.current = true;
    setReceipt(sent);
  }

  function reveal(heading: HTMLElement | null): void {
    if (!heading || !isJustSent.current) return;
    isJustSent.current = false;
    heading.focus({ preventScroll: true });
    heading.parentElement?.scrollIntoView({ block: 'center' });
  }

  if (!receipt) return <Fields key={piece.language} piece={piece} onSent={onSent} />;
  const { documentPath } = receipt;
  return (
    <div>
      <h2 ref={reveal} tabIndex={-1} className="type-h3 outline-none">
        {t.sent}
      </h2>
      <p className="mt-2 text-muted">{documentPath ? t.ready : piece.document ? t.withdrawn : t.sentText}</p>
      <div className="mt-6 grid gap-3">
        {documentPath && (
          <LinkButton href={documentPath}>
            <Icon name="download" />
            {t.download}
          </LinkButton>
        )}
        <BookingButton service={piece.service ?? undefined} variant={documentPath ? 'secondary' : 'primary'} />
        <Button variant="ghost" onClick={() => setReceipt(null)}>
          {t.again}
        </Button>
      </div>
    </div>
  );
}
