import { splitAddresses } from '@shared/rules/composer';
import type { Localized } from '@shared/rules/language';
import { MAX_SUBJECT_LENGTH } from '@shared/rules/messages';
import { fullName } from '@shared/rules/names';
import type { Composer as Facts, MessageDraft } from '@shared/schema';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api, newIdempotencyKey } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { BouncedAddresses } from '@/ui/admin/bounced-addresses';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { AddressFields } from './address-fields';
import { isCandidate, type Message, type Recipient } from './api';
import { BodyField } from './body-field';
import { useConversationMessages } from './messages';
import { Arrivals, Limits } from './notices';
import { type Problems, problemsOf } from './problems';
import type { KeptDraft } from './use-message-draft';
import { useUploads } from './use-uploads';

/** For a first message. These are in the recipient's language, whatever the admin's. */
const FIRST_SUBJECTS: Record<'request' | 'application', Localized> = {
  request: { it: 'La tua richiesta', en: 'Your request' },
  application: { it: 'La tua candidatura', en: 'Your application' },
};

type Props = {
  recipient: Recipient;
  facts: Facts;
  messages: Message[];
  kept: KeptDraft;
  /** The newest message when the page was opened. */
  seenId: string | null;
  /** False when it opened by itself, for a draft. */
  takesFocus: boolean;
  onClose(sentId?: string): void;
};

function newerThan(id: string | null, messages: Message[]): Message[] {
  const index = messages.findIndex((message) => message.id === id);
  return index < 0 ? messages : messages.slice(0, index);
}

export function Composer({ recipient, facts, messages, kept, seenId, takesFocus, onClose }: Props): ReactNode {
  const { composer: t, draft: words } = useConversationMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const { path, requestId } = recipient;
  const form = useRef<HTMLFormElement>(null);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [isChecked, setChecked] = useState(false);

  const [usualAddress = recipient.email] = facts.addresses;
  const subject = facts.subject || FIRST_SUBJECTS[isCandidate(path) ? 'application' : 'request'][facts.language];
  const blank: MessageDraft = { to: '', cc: '', subject, text: '', files: [], lastSeenId: seenId };
  const draft = kept.draft ?? blank;
  // The address may have been corrected since the draft was written.
  const values = { ...draft, to: facts.addresses.includes(draft.to) ? draft.to : usualAddress };
  const latest = (): MessageDraft => kept.current() ?? blank;
  const edit = (changes: Partial<MessageDraft>): void => kept.set({ ...latest(), to: values.to, ...changes });
  const uploads = useUploads(
    path,
    () => latest().files,
    (file) => kept.set({ ...latest(), files: [...latest().files, file] }),
  );
  const arrivals = newerThan(values.lastSeenId, messages);

  const send = useChange({
    send({ to, cc, subject, text, files }: MessageDraft) {
      const [attachments, lastSeenId] = [files.map(({ id }) => id), messages[0]?.id ?? null];
      const body = { to, cc: splitAddresses(cc), subject, text, attachments, requestId, lastSeenId };
      return api(`${path}/messages`, { body, idempotencyKey });
    },
    success: (_, { to }) => ({ title: facts.isDemo ? t.stored : facts.hasServer ? t.sent : t.queued, description: to }),
    failure: t.failure,
    onSuccess({ id }): void {
      kept.set(null);
      onClose(id);
    },
  });
  const problems = problemsOf(values, t, language);
  const errors: Problems = { ...(isRefusal(send.error) && send.error.fields), ...(isChecked && problems) };

  function submit(): void {
    if (uploads.isBusy || send.isPending) return;
    flushSync(() => setChecked(true));
    if (Object.keys(problems).length === 0) send.mutate(values);
    else form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  function discard(): void {
    const discarded = kept.draft;
    onClose();
    if (!discarded) return;
    kept.set(null);
    toast({ title: words.discarded, action: { label: words.undo, onClick: () => kept.set(discarded) } });
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label={t.title(fullName(recipient))}
      className="grid grid-cols-1 gap-4 rounded-panel border border-line-strong bg-surface p-4"
      // Enter in the subject must not send a half-written message.
      onSubmit={(event) => event.preventDefault()}
    >
      <fieldset disabled={send.isPending} className="grid min-w-0 grid-cols-1 gap-4">
        <AddressFields addresses={facts.addresses} values={values} errors={errors} edit={edit} />
        <TextField
          label={t.subject}
          lang={facts.language}
          maxLength={MAX_SUBJECT_LENGTH}
          value={values.subject}
          error={errors.subject}
          onChange={({ target }) => edit({ subject: target.value })}
        />
        <BodyField
          {...{ recipient, values, edit, uploads, takesFocus }}
          language={facts.language}
          error={errors.text}
        />
      </fieldset>
      <BouncedAddresses of={path} only={values.to} />
      <Limits facts={facts} messages={messages} />
      <Arrivals messages={send.isPending ? [] : arrivals} />
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Button busy={send.isPending || uploads.isBusy} onClick={submit}>
          {arrivals.length > 0 && !send.isPending ? t.sendAnyway : facts.hasServer || facts.isDemo ? t.send : t.queue}
        </Button>
        <Button variant="ghost" disabled={send.isPending || uploads.isBusy} onClick={discard}>
          {kept.draft ? words.discard : common.cancel}
        </Button>
        <p className="ml-auto text-xs text-muted">{kept.draft && kept.state === 'saved' && words.saved}</p>
        <p role="status" className="text-xs text-danger">
          {kept.state === 'unsaved' && words.unsaved}
        </p>
      </div>
    </form>
  );
}
