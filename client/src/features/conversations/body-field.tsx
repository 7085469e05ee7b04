import type { Language } from '@shared/rules/language';
import type { MessageDraft } from '@shared/schema';
import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { TextAreaField } from '@/ui/field';
import type { Recipient } from './api';
import { Files } from './files';
import { useConversationMessages } from './messages';
import { SavedReplies } from './saved-replies/picker';
import { Signature } from './signature';
import type { Uploads } from './use-uploads';

type Props = {
  recipient: Recipient;
  /** The recipient's. */
  language: Language;
  values: MessageDraft;
  error?: string;
  uploads: Uploads;
  takesFocus: boolean;
  edit(changes: Partial<MessageDraft>): void;
};

/** The text and all that goes with it: signature, saved replies, and files that are chosen, dropped or pasted. */
export function BodyField({ recipient, language, values, error, uploads, takesFocus, edit }: Props): ReactNode {
  const t = useConversationMessages();
  const adminLanguage = useLanguage();
  const field = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);

  function insert(reply: string): void {
    const caret = field.current?.selectionEnd || values.text.length;
    const parts = [values.text.slice(0, caret).trimEnd(), reply, values.text.slice(caret).trimStart()];
    edit({ text: parts.filter(Boolean).join('\n\n') });
  }

  function take(event: SyntheticEvent, data: DataTransfer): void {
    // Word and Excel copy a picture of the selection along with its text.
    if (data.files.length === 0 || (event.type === 'paste' && data.types.includes('text/plain'))) return;
    event.preventDefault();
    uploads.add([...data.files]);
  }

  return (
    <>
      <TextAreaField
        ref={field}
        label={t.composer.text}
        hint={language !== adminLanguage && t.composer.inLanguage[language]}
        lang={language}
        rows={8}
        className="[&_textarea]:field-sizing-content [&_textarea]:max-h-[60dvh] [&_textarea]:min-h-44"
        autoFocus={takesFocus}
        value={values.text}
        error={error}
        onChange={({ target }) => edit({ text: target.value })}
        onPaste={(event) => take(event, event.clipboardData)}
        onDrop={(event) => take(event, event.dataTransfer)}
      />
      <Signature language={language} />
      <Files
        files={values.files}
        onRemove={({ id }) => {
          edit({ files: values.files.filter((file) => file.id !== id) });
          uploads.remove(id);
          field.current?.focus();
        }}
      />
      {uploads.problems.map((problem) => (
        <p key={problem} role="alert" className="text-sm text-danger wrap-anywhere">
          {problem}
        </p>
      ))}
      <div className="flex flex-wrap gap-2">
        <SavedReplies recipient={recipient} language={language} written={values.text} onChoose={insert} />
        <Button variant="secondary" size="sm" busy={uploads.isBusy} onClick={() => chooser.current?.click()}>
          {uploads.isBusy ? t.files.uploading : t.files.add}
        </Button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            uploads.add([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
    </>
  );
}
