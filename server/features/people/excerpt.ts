import { fold } from '@shared/rules/cv-words';

const BEFORE = 30;
const LENGTH = 110;

/** Where a word is in a text, passing over dots, apostrophes and hyphens as the search does. */
function positionOf(word: string, text: string): number {
  const letters = [...word.replace(/[.'-]/g, '')].map((letter) => letter.replace(/[$()*+?[\\\]^{|}]/, '\\$&'));
  return text.search(new RegExp(letters.join("[.'-]*")));
}

/** The passage of a message around the first word of the search that is not in what the result already shows. */
export function excerptOf(message: string | null, q: string, shown: (string | null)[]): string | null {
  const text = message?.replace(/\s+/g, ' ') ?? '';
  const [folded, visible] = [fold(text), fold(shown.join(' '))];
  const at = fold(q)
    .split(/[\s,]+/)
    .filter((word) => positionOf(word, visible) < 0)
    .map((word) => positionOf(word, folded))
    .find((position) => position >= 0);
  if (at === undefined) return null;
  const start = at <= BEFORE ? 0 : Math.min(at, text.indexOf(' ', at - BEFORE) + 1 || at);
  const passage = [...text.slice(start)];
  return `${start > 0 ? '…' : ''}${passage.slice(0, LENGTH).join('')}${passage.length > LENGTH ? '…' : ''}`;
}
