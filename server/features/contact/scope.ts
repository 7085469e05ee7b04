import { LANGUAGES } from '@shared/rules/language';
import { describeScope, type Scope } from '@shared/rules/scope';

/** A scope as it is stored: the answers, and their words in both languages for a search to find. */
export function scopeColumns(scope: Scope | null): { scope: Scope | null; scopeWords: string | null } {
  const words = LANGUAGES.flatMap((language) => describeScope(scope, language).map(({ value }) => value));
  return { scope, scopeWords: words.join(' ') || null };
}
