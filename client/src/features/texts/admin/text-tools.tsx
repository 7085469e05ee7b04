import { LANGUAGES } from '@shared/rules/language';
import { isBody } from '@shared/rules/texts';
import { fillPlaceholders, PLACEHOLDERS, placeholdersIn } from '@shared/rules/texts-placeholders';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { toast } from '@/lib/toast';
import { Button } from '@/ui/button';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';

/** What a text's placeholders stand for, and how its kind is written. */
export function Hints({ textKey: key }: { textKey: string }): ReactNode {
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
export function Tools({ textKey: key, insert }: { textKey: string; insert(text: string): void }): ReactNode {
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
