export const LANGUAGES = ['it', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in both languages. */
export type Localized = Record<Language, string>;

export const DEFAULT_LANGUAGE: Language = 'it';

export const LOCALES: Localized = { it: 'it-IT', en: 'en-GB' };

export const otherLanguage = (language: Language): Language => (language === 'it' ? 'en' : 'it');

/** A text that the owner wrote. Its English may be left empty, and the Italian then stands in. */
export function inLanguage(text: Localized, language: Language): string {
  return text[language] || text.it;
}

/** Italian pages live at the bare path, English ones under `/en`. */
export function localizedPath(path: string, language: Language): string {
  if (language === 'it') return path;
  return path === '/' ? '/en' : `/en${path}`;
}

/** The inverse of `localizedPath`. */
export function splitLanguage(pathname: string): { language: Language; path: string } {
  if (pathname === '/en') return { language: 'en', path: '/' };
  if (pathname.startsWith('/en/')) return { language: 'en', path: pathname.slice('/en'.length) };
  return { language: 'it', path: pathname };
}
