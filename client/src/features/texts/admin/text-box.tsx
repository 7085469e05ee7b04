import type { Language } from '@shared/rules/language';
import { isBody } from '@shared/rules/texts';
import { unknownPlaceholders } from '@shared/rules/texts-placeholders';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { useFieldWiring } from '@/ui/field';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { isSameText, readsTheSame, rivalOf } from './pending';

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

type BoxProps = { textKey: string; language: Language; labelId: string };

export function TextBox({ textKey: key, language, labelId }: BoxProps): ReactNode {
  const t = useTextsMessages();
  const editing = useEditing();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = editing.texts[language][key] ?? '';
  // A save trims the text, and must not take away the space that was just typed.
  const [typed, setTyped] = useState(text);
  const value = readsTheSame(typed, text) ? typed : text;
  const pending = editing.queue.find((edit) => isSameText(edit, key, language));
  // The server's refusal lists every placeholder, which the menu here does better.
  const [unknown] = unknownPlaceholders(text);
  const error = pending?.refusal && (unknown ? t.text.unknown(unknown) : sentence(pending.refusal));
  const [control, notes] = useFieldWiring({ error });

  const wantsFocus = editing.selection?.key === key && editing.selection.wantsFocus && editing.language === language;
  useEffect(() => {
    if (!wantsFocus || !box.current) return;
    box.current.focus({ preventScroll: true });
    box.current.setSelectionRange(box.current.value.length, box.current.value.length);
    box.current.closest('fieldset')?.scrollIntoView({ block: 'center' });
    // A long clause may not fit.
    box.current.scrollIntoView({ block: 'nearest' });
  }, [wantsFocus]);

  // For browsers without `field-sizing`. It only grows, since measuring anew would move the panel's scroll.
  useLayoutEffect(() => {
    const element = box.current;
    if (element && value && element.scrollHeight > element.offsetHeight) {
      element.style.minHeight = `${element.scrollHeight + 2}px`;
    }
  }, [value]);

  return (
    <div className="min-w-0">
      <label id={`${control.id}-label`} htmlFor={control.id} className="mb-1 block text-xs text-muted">
        {t.languages[language]}
      </label>
      <textarea
        {...control}
        ref={box}
        aria-labelledby={`${labelId} ${control.id}-label`}
        lang={language}
        rows={1}
        value={value}
        placeholder={language === 'en' && editing.texts.it[key] ? t.text.italianStandsIn : undefined}
        className="control field-sizing-content resize-none lg:min-h-9 lg:text-sm"
        onFocus={() => {
          editing.select(key);
          editing.setLanguage(language);
        }}
        onKeyDown={(event) => event.key === 'Enter' && !isBody(key) && event.preventDefault()}
        onChange={({ target }) => {
          const next = isBody(key) ? target.value : target.value.replace(/\s*\n\s*/g, ' ');
          setTyped(next);
          editing.type(key, language, next);
        }}
      />
      {notes}
    </div>
  );
}

export function Conflict({ textKey: key, language }: Omit<BoxProps, 'labelId'>): ReactNode {
  const editing = useEditing();
  const pending = editing.queue.find((edit) => isSameText(edit, key, language));
  const rival = pending && rivalOf(editing.view, pending);
  if (!pending || rival === undefined) return null;
  return (
    <ConflictNotice
      theirs={rival}
      className="mt-3"
      onLoadTheirs={() => editing.drop(key, language)}
      onKeepMine={() => {
        editing.drop(key, language);
        editing.add({ ...pending, replaces: [rival] });
      }}
    />
  );
}
