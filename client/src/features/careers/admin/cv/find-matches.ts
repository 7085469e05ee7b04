import { splitAtMatches } from '@shared/rules/cv-words';

type Place = { part: number; offset: number };

const MAX_MATCHES = 500;

/** Where the search finds the words of `q` in a text that comes in parts. A word may span several. */
export function findMatches(parts: string[], q: string): { start: Place; end: Place }[] {
  let [part, passed] = [0, 0];
  /** Called with positions that only grow. */
  function placeOf(at: number): Place {
    while (at >= passed + (parts[part]?.length ?? Infinity)) passed += parts[part++]?.length ?? 0;
    return { part, offset: at - passed };
  }
  return splitAtMatches(parts.join(''), q)
    .filter(({ isMatch }) => isMatch)
    .slice(0, MAX_MATCHES)
    .map(({ at, piece }) => {
      const [start, last] = [placeOf(at), placeOf(at + piece.length - 1)];
      return { start, end: { part: last.part, offset: last.offset + 1 } };
    });
}
