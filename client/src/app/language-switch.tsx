import { LANGUAGES, type Language, localizedPath, otherLanguage } from '@shared/rules/language';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import type { MouseEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useOtherPath } from '@/lib/articles';
import { useLinkTags } from '@/lib/campaign';
import { addressIn, navigate } from '@/lib/history';
import { loadMessages, useLanguage } from '@/lib/i18n';
import { onIntent } from '@/lib/intent';
import { localStore } from '@/lib/storage';
import { useLayoutMessages } from './messages';

const NAMES = { it: 'Italiano', en: 'English' };

/** Real links, for crawlers and new tabs. A plain click changes the words in place, so a half-written form is kept. */
export function LanguageSwitch(): ReactNode {
  const t = useLayoutMessages();
  const current = useLanguage();
  const [path] = useLocation();
  const tags = useLinkTags();
  const other = useOtherPath(otherLanguage(current));

  function choose(event: MouseEvent, language: Language): void {
    localStore.set(STORAGE_KEYS.language, language);
    if (event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    if (language === current || other.path === path) navigate(addressIn(language), { replace: true });
    // Where there is no translation, Back returns to what was being read.
    else navigate(localizedPath(other.path, language) + location.search, { replace: other.isTranslation });
  }

  return (
    <ul aria-label={t.language} className="flex items-center text-sm font-medium">
      {LANGUAGES.map((language) => (
        <li
          key={language}
          className="relative last:before:absolute last:before:inset-y-3.5 last:before:border-l last:before:border-line-strong"
        >
          <a
            href={localizedPath(language === current ? path : other.path, language) + tags}
            hrefLang={language}
            lang={language}
            aria-label={`${language.toUpperCase()}, ${NAMES[language]}`}
            aria-current={language === current || undefined}
            onClick={(event) => choose(event, language)}
            onAuxClick={(event) => choose(event, language)}
            {...onIntent(() => void loadMessages(language).catch(() => {}))}
            className="grid h-11 w-9 place-items-center text-muted decoration-accent-ink decoration-2 underline-offset-8 transition-colors hover:text-text aria-[current]:text-text aria-[current]:underline"
          >
            {language.toUpperCase()}
          </a>
        </li>
      ))}
    </ul>
  );
}
