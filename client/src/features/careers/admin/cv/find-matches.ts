type Place = { part: number; offset: number };
type Match = { start: Place; end: Place };

const MAX_MATCHES = 500;

/** As the server's search compares text: without case, accents, ligatures, dots, apostrophes or hyphens. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}.'’‐–-]/gu, '');

/** Where the words of `q` are in a text that comes in parts. A word may span parts, or be hyphenated across lines. */
export function findMatches(parts: string[], q: string): Match[] {
  let folded = '';
  const sources: Match[] = [];
  let previous = '';
  for (const [part, text] of parts.entries()) {
    for (const { 0: letter, index: offset } of text.matchAll(/.\p{M}*/gsu)) {
      const plain = letter === '\n' && /[-‐\u00ad]/.test(previous) ? '' : fold(letter);
      const source = { start: { part, offset }, end: { part, offset: offset + letter.length } };
      folded += plain;
      sources.push(...Array<Match>(plain.length).fill(source));
      previous = letter;
    }
  }
  const words = q
    .split(/[\s,]+/)
    .map(fold)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (words.length === 0) return [];
  const pattern = new RegExp(words.map((word) => word.replace(/[\\^$*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
  return [...folded.matchAll(pattern)].slice(0, MAX_MATCHES).map(({ 0: word, index }) => ({
    start: (sources[index] as Match).start,
    end: (sources[index + word.length - 1] as Match).end,
  }));
}
