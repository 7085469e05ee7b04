import { MESSAGE_PLACEHOLDERS } from '@shared/rules/decisions';
import type { Language } from '@shared/rules/language';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/ui/button';
import { TextAreaField, TextField } from '@/ui/field';
import { useDecisionMessages } from './messages';
import type { DecisionDraft } from './use-decision-draft';

type Props = {
  draft: DecisionDraft;
  language: Language;
  showsErrors: boolean;
  /** How many people get this text. Left out for a single application, which needs no placeholders. */
  readers?: number;
};

/** A decision's message in one language. */
export function MessageEditor({ draft, language, showsErrors, readers }: Props): ReactNode {
  const t = useDecisionMessages();
  const area = useRef<HTMLTextAreaElement>(null);
  const text = draft.textIn(language);
  const errorOf = (part: string): string | undefined =>
    showsErrors ? draft.errors[`messages.${language}.${part}`] : undefined;
  const placeholders = Object.entries(MESSAGE_PLACEHOLDERS)
    .filter(([name]) => name !== 'link' || draft.minutes)
    .map(([, words]) => `{${words[language]}}`);

  function insert(placeholder: string): void {
    const field = area.current;
    if (!field) return;
    field.focus();
    field.setRangeText(placeholder, field.selectionStart, field.selectionEnd, 'end');
    draft.edit(language, { ...text, body: field.value });
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-4">
      {readers && (
        <legend className="mb-3 text-base font-semibold">
          {t.languages[language]} <span className="font-normal text-muted">· {t.people(readers)}</span>
        </legend>
      )}
      <TextField
        label={t.subject}
        lang={language}
        error={errorOf('subject')}
        value={text.subject}
        onChange={({ target }) => draft.edit(language, { ...text, subject: target.value })}
      />
      <TextAreaField
        ref={area}
        label={t.text}
        lang={language}
        rows={13}
        hint={draft.minutes && t.linkHint}
        error={errorOf('body')}
        value={text.body}
        onChange={({ target }) => draft.edit(language, { ...text, body: target.value })}
      />
      {readers && (
        <div className="-mt-1 flex flex-wrap items-center gap-2">
          <span className="text-sm text-muted">{t.insert}</span>
          {placeholders.map((placeholder) => (
            <Button
              key={placeholder}
              variant="secondary"
              size="sm"
              className="px-2! font-normal!"
              aria-label={t.insertPlaceholder(placeholder)}
              onClick={() => insert(placeholder)}
            >
              {placeholder}
            </Button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
