import { LANGUAGES, type Language } from '@shared/rules/language';
import { isOptional } from '@shared/rules/texts';
import { type ReactNode, useId, useRef } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { useNames } from './names';
import { Conflict, TextBox } from './text-box';
import { Hints, Tools } from './text-tools';

/** One text, with its Italian and English side by side. */
export function TextPair({ textKey: key }: { textKey: string }): ReactNode {
  const t = useTextsMessages();
  const editing = useEditing();
  const labelId = useId();
  const group = useRef<HTMLFieldSetElement>(null);
  const isBlank = editing.blank.includes(key);

  const boxIn = (language: Language): HTMLTextAreaElement | null | undefined =>
    group.current?.querySelector<HTMLTextAreaElement>(`textarea[lang=${language}]`);

  function insert(text: string): void {
    const box = boxIn(editing.language);
    if (!box) return;
    box.focus();
    box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
    editing.type(key, editing.language, box.value);
  }

  return (
    <fieldset ref={group} aria-labelledby={labelId} className="@container relative min-w-0">
      <div className="flex min-h-7 flex-wrap items-center gap-x-2 text-sm">
        <span id={labelId} className="font-medium">
          {useNames().field(key)}
        </span>
        {isOptional(key) && <span className="text-xs text-muted">{t.text.optional}</span>}
        <span>
          {isBlank && <Badge tone="warning">{t.text.blank}</Badge>}
          {!isBlank && editing.unpublished.includes(key) && <Badge tone="info">{t.unpublished}</Badge>}
        </span>
      </div>
      <div className="grid gap-x-3 gap-y-2 @sm:grid-cols-2">
        {LANGUAGES.map((language) => (
          <TextBox key={language} textKey={key} language={language} labelId={labelId} />
        ))}
      </div>
      {LANGUAGES.map((language) => (
        <Conflict key={language} textKey={key} language={language} />
      ))}
      {editing.behind.includes(key) && (
        <div className="mt-1 flex flex-wrap items-center justify-between gap-x-3 text-xs">
          <p className="text-warning">{editing.texts.en[key] ? t.text.behind : t.text.untranslated}</p>
          <Button
            variant="ghost"
            size="sm"
            onClick={() => {
              editing.add({ kind: 'reviewed', key });
              boxIn('en')?.focus();
            }}
          >
            {t.text.reviewed}
          </Button>
        </div>
      )}
      {editing.selection?.key === key && <Tools textKey={key} insert={insert} />}
      <Hints textKey={key} />
    </fieldset>
  );
}
