import { type CandidateMessage, candidateMessage } from '@shared/forms/application';
import type { MessageStatus } from '@shared/rules/mail';
import { REQUESTS } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { adminQuery } from '@/lib/admin/query';
import { fullName, type RequestOf, requestPath, useStatusChange } from '@/lib/admin/requests';
import { formDrafts, useFormDraft } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';
import { useTranslatedErrors } from '@/lib/use-translated-errors';
import { schemaResolver } from '@/lib/validation';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { ErrorState, LoadingState } from '@/ui/states';
import { useMailMessages } from './messages';

export type Decision = { application: RequestOf<'application'>; status: MessageStatus };

type Props = Decision & { open: boolean; onClose(): void };

/** Sets an application's status, with or without a message. Closing it changes nothing, and keeps what was typed. */
export function CandidateDialog({ application, status, open, onClose }: Props): ReactNode {
  const { candidate: t, ...labels } = useMailMessages();
  const statusName = REQUESTS.application.words[useLanguage()].statuses[status];
  const mail = useQuery(adminQuery(`/api/admin/mail/about/${application.id}`)).data;
  const path = `${requestPath('application', application.id)}/message?status=${status}` as const;
  const draft = useQuery(adminQuery(path));
  const form = useForm<CandidateMessage>({
    values: draft.data,
    resolver: schemaResolver(candidateMessage, useLanguage()),
  });
  // Only once the proposed text is in the form, which its arrival resets.
  useFormDraft(draft.data && path, form);
  useTranslatedErrors(form);
  const { errors } = form.formState;
  const change = useStatusChange('application', application.id);
  function onSuccess(): void {
    formDrafts.delete(path);
    onClose();
  }
  const decide = (message?: CandidateMessage): void => change.mutate({ status, message }, { onSuccess });
  return (
    <Dialog
      open={open}
      onOpenChange={onClose}
      title={t.title(fullName(application))}
      description={`${t.description(statusName, application.email)} ${t.language[application.language]}`}
      footer={
        <>
          <Button variant="secondary" className="max-sm:grow" busy={change.isPending} onClick={() => decide()}>
            {t.without}
          </Button>
          <Button
            className="max-sm:grow"
            disabled={!draft.data}
            busy={change.isPending}
            onClick={form.handleSubmit((message) => decide(message))}
          >
            {t.send}
          </Button>
        </>
      }
    >
      {draft.isPending && <LoadingState />}
      {draft.isLoadingError && <ErrorState error={draft.error} onRetry={draft.refetch} />}
      {draft.data && (
        <div className="grid grid-cols-1 gap-4">
          {mail?.hasServer === false && <p className="text-sm text-warning">{t.noServer}</p>}
          <TextField
            label={labels.subject}
            lang={application.language}
            error={errors.subject?.message}
            {...form.register('subject')}
          />
          <TextAreaField
            label={labels.text}
            lang={application.language}
            rows={12}
            error={errors.body?.message}
            {...form.register('body')}
          />
        </div>
      )}
    </Dialog>
  );
}
