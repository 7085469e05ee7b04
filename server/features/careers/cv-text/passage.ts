import { finderOf, fold, searchedWords } from '@shared/rules/cv-words';

const BEFORE = 30;
const AFTER = 70;
const MAX_PASSAGES = 2;

/** From the start of a word to the end of one, and from the start of the line if that is near. */
function around(text: string, at: number): [start: number, end: number] {
  const from = Math.max(0, at - BEFORE);
  const before = text.slice(from, at);
  const lineStart = before.lastIndexOf('\n') + 1;
  const wordStart = from === 0 ? 0 : before.search(/\s|$/);
  const after = text.slice(at, at + AFTER);
  const wordEnd = at + AFTER >= text.length ? after.length : after.search(/\s\S*$/);
  return [from + (lineStart || wordStart), at + (wordEnd > 0 ? wordEnd : after.length)];
}

/**
 * A function that gives the passages of a CV that hold a search's words, or null. It passes over the words of `shown`:
 * a CV that repeats the candidate's name explains nothing.
 */
export function passageFinder(q: string): (text: string, shown: string) => string | null {
  const finders = searchedWords(q).map(finderOf);
  return (text, shown) => {
    const [folded, visible] = [fold(text), fold(shown)];
    const places = finders.filter((find) => find(visible) < 0).map((find) => find(folded));
    const spans: [start: number, end: number][] = [];
    for (const at of places.filter((place) => place >= 0).sort((a, b) => a - b)) {
      const [start, end] = around(text, at);
      const last = spans.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else if (spans.length < MAX_PASSAGES) spans.push([start, end]);
    }
    const [first, last] = [spans[0], spans.at(-1)];
    if (!first || !last) return null;
    const passages = spans.map((span) =>
      text
        .slice(...span)
        .trim()
        .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
        // Lines that are items of a list stay apart, or the year of one would read as that of the next.
        .replace(/[\t\n]+(?:• ?|(?=[\p{Lu}\p{N}]))/gu, ' · ')
        .replace(/\s+/g, ' '),
    );
    return `${first[0] > 0 ? '…' : ''}${passages.join(' … ')}${last[1] < text.length ? '…' : ''}`;
  };
}
