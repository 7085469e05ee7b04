import { LANGUAGES, type Language } from '@shared/rules/language';
import { isBody, isOptional } from '@shared/rules/texts';
import { fillPlaceholders, PLACEHOLDERS, placeholdersIn, unknownPlaceholders } from '@shared/rules/texts-placeholders';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { toast } from '@/lib/toast';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useFieldWiring } from '@/ui/field';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { useNames } from './names';
import { isSameText, readsTheSame, rivalOf } from './pending';

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

type BoxProps = { textKey: string; language: Language; labelId: string };

function TextBox({ textKey: key, language, labelId }: BoxProps): ReactNode {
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

function Conflict({ textKey: key, language }: Omit<BoxProps, 'labelId'>): ReactNode {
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

/** What a text's placeholders stand for, and how its kind is written. */
function Hints({ textKey: key }: { textKey: string }): ReactNode {
  const t = useTextsMessages().text;
  const language = useLanguage();
  const site = useSite();
  const { texts } = useEditing();
  const values = placeholdersIn(`${texts.it[key]} ${texts.en[key]}`)
    .filter((name) => Object.hasOwn(PLACEHOLDERS, name))
    .map((name) => `{${name}} = ${fillPlaceholders(`{${name}}`, site, language)}`);
  return (
    <div className="mt-2 space-y-1 text-xs text-muted wrap-anywhere empty:hidden">
      {values.length > 0 && <p>{values.join(' · ')}</p>}
      {isBody(key) && <p>{t.bodyHint}</p>}
      {key.endsWith('.message') && <p>{t.messageHint}</p>}
    </div>
  );
}

/**
 * What the selected text offers besides typing. Where there is room it lies beside the label, so that selecting a text
 * moves nothing. `insert` writes at the caret of the field in use.
 */
function Tools({ textKey: key, insert }: { textKey: string; insert(text: string): void }): ReactNode {
  const t = useTextsMessages().text;
  const ownLanguage = useLanguage();
  const site = useSite();
  const { texts, defaults, language, type } = useEditing();
  const edited = LANGUAGES.filter((of) => key in defaults.it.texts && texts[of][key] !== defaults[of].texts[key]);
  const valueFor = (name: string): string => fillPlaceholders(`{${name}}`, site, language);

  function reset(): void {
    for (const of of edited) type(key, of, null);
    const undo = (): void => {
      for (const of of edited) type(key, of, texts[of][key] ?? '');
    };
    toast({ title: t.wasReset, action: { label: t.undo, onClick: undo } });
  }

  return (
    <div className="mt-2 flex gap-2 @md:absolute @md:-top-1 @md:right-0 @md:mt-0 @md:flex-row-reverse @md:bg-surface">
      <select
        aria-label={t.insert}
        value=""
        className="control min-h-9 w-40 px-2 py-1 lg:text-sm"
        onChange={({ target }) => insert(`{${target.value}}`)}
      >
        <option value="" disabled>
          {t.insert}
        </option>
        {Object.entries(PLACEHOLDERS).map(([name, { label }]) => (
          <option key={name} value={name}>
            {`${label[ownLanguage]}: ${valueFor(name).slice(0, 40)}`}
          </option>
        ))}
      </select>
      {edited.length > 0 && (
        <Button variant="ghost" size="sm" title={t.reset} aria-label={t.reset} onClick={reset}>
          {t.resetShort}
        </Button>
      )}
    </div>
  );
}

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
