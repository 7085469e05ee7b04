type Place = { part: number; offset: number };
type Match = { start: Place; end: Place };

const MAX_MATCHES = 500;

/** As the server's search compares text: without case, accents, ligatures, dots, apostrophes or hyphens. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}.'’‐–-]/gu, '');

/**
 * Where the words of `q` start a word of a text that comes in parts. A word may span parts, or be hyphenated across
 * lines.
 */
export function findMatches(parts: string[], q: string): Match[] {
  let folded = '';
  const sources: Match[] = [];
  const wordStarts: number[] = [];
  let previous = '';
  for (const [part, text] of parts.entries()) {
    for (const { 0: letter, index: offset } of text.matchAll(/.\p{M}*/gsu)) {
      const plain = letter === '\n' && /[-‐\u00ad]/.test(previous) ? '' : fold(letter);
      const source = { start: { part, offset }, end: { part, offset: offset + letter.length } };
      if (plain && !/[\p{L}\p{N}]/u.test(previous)) wordStarts.push(folded.length);
      folded += plain;
      sources.push(...Array<Match>(plain.length).fill(source));
      previous = letter;
    }
  }
  const words = q
    .split(/[\s,]+/)
    .map(fold)
    .sort((a, b) => b.length - a.length);
  const matches = wordStarts.flatMap((index) => {
    const word = words.find((each) => folded.startsWith(each, index));
    const [first, last] = word ? [sources[index], sources[index + word.length - 1]] : [];
    return first && last ? [{ start: first.start, end: last.end }] : [];
  });
  return matches.slice(0, MAX_MATCHES);
}
