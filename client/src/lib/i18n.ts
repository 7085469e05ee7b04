import { DEFAULT_LANGUAGE, type Language, splitLanguage } from '@shared/rules/language';
import { createContext, use } from 'react';
import { loadOnce } from './load-once';

export const LanguageContext = createContext<Language>(DEFAULT_LANGUAGE);

export function useLanguage(): Language {
  return use(LanguageContext);
}

/** The language in the address bar, for code outside components. */
export function currentLanguage(): Language {
  return splitLanguage(location.pathname).language;
}

type Loaders<T> = { it(): Promise<{ it: T }>; en(): Promise<{ en: NoInfer<T> }> };

const dictionaries: ((language: Language) => Promise<unknown>)[] = [];

/**
 * Makes the hook that reads one dictionary. Name the files `*.it.ts` and `*.en.ts`: that is how the server knows
 * which to preload with a page.
 */
export function defineMessages<T>(loaders: Loaders<T>): () => T {
  const load = loadOnce(async (language: Language) =>
    language === 'it' ? (await loaders.it()).it : (await loaders.en()).en,
  );
  dictionaries.push(load);
  // Starting now, not at first render, lets the dictionaries of one chunk travel together. A failure shows on reading.
  if (!import.meta.env.SSR) load(currentLanguage()).catch(() => {});

  // biome-ignore lint/correctness/noComponentHookFactories: called once for each dictionary, at module level
  return function useMessages(): T {
    return use(load(useLanguage()));
  };
}

/** Loads, in one language, every dictionary that the code loaded so far can ask for. */
export async function loadMessages(language: Language): Promise<void> {
  await Promise.all(dictionaries.map((load) => load(language)));
}
