import type { TextPageName, TextsOf } from '@shared/texts';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useLanguage } from './i18n';
import { apiQuery } from './query';

/** A page's published words, with their placeholders filled. Its route must name the page in `reads`. */
export function useTexts<Name extends TextPageName>(page: Name): TextsOf<Name> {
  const name: string = page;
  return useSuspenseQuery(apiQuery(`/api/texts/${useLanguage()}/${name}`)).data as TextsOf<Name>;
}
