/** A shorter word must match whole, or "SOC" would find every "società". */
const MIN_PREFIX = 4;
const MAX_WORD = 60;
const MAX_SEARCHED = 8;

/** What may stand inside a word: dots, apostrophes, loose accents, and a hyphen, at the end of a line too. */
const JOINER = "(?:-\\n|[.'`´-])";
const WORD = new RegExp(`[\\p{L}\\p{N}]+(?:${JOINER}[\\p{L}\\p{N}]+)*[+#]{0,2}`, 'gu');
const JOINERS = new RegExp(JOINER, 'g');
/** A heading with wide spacing comes out of a PDF as "O S C P". */
const SPACED_OUT = /(?<![\p{L}\p{N}])(?:\p{L} ){2,}\p{L}(?![\p{L}\p{N}])/gu;

const PLAIN: Record<string, string> = { '’': "'", '‘': "'", '–': '-', ł: 'l', ø: 'o', đ: 'd', ı: 'i' };

/** Without case or accents, and as long as the text itself, so that a position in one is a position in the other. */
export function fold(text: string): string {
  return text
    .replace(/[^\0-\x7f]/gu, (character) => {
      const plain = character.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
      return PLAIN[plain] ?? (plain.length === character.length ? plain : character);
    })
    .toLowerCase();
}

/** "ISO-27001" is `iso27001` as a whole, and has the parts `iso` and `27001`. */
export type Word = { whole: string; parts: string[] };

const wordOf = (written: string): Word => ({
  whole: written.replace(JOINERS, '').slice(0, MAX_WORD),
  parts: (written.match(/\p{L}+|\p{N}+/gu) ?? []).map((part) => part.slice(0, MAX_WORD)),
});

export const searchedWords = (q: string): Word[] =>
  (fold(q.normalize('NFKC')).match(WORD) ?? []).slice(0, MAX_SEARCHED).map(wordOf);

/** Every form in which a text's words can be found, as a `tsvector`. None holds a quote or a backslash. */
export function indexedWords(text: string): string {
  const folded = fold(text);
  const written = [...(folded.match(WORD) ?? []), ...(folded.match(SPACED_OUT) ?? []).map((w) => w.replace(/ /g, ''))];
  const forms = [...new Set(written)].flatMap((each) => {
    const { whole, parts } = wordOf(each);
    return [whole, ...parts, ...each.split(JOINERS).map((piece) => piece.slice(0, MAX_WORD))];
  });
  return [...new Set(forms)].map((form) => `'${form}'`).join(' ');
}

/** The `tsquery` for a word: whole, or in parts, as "ISO27001" is in "ISO 27001". */
export function wordQuery({ whole, parts }: Word): string {
  const joined = `'${whole}'${whole.length >= MIN_PREFIX ? ':*' : ''}`;
  return parts.length > 1 ? `${joined} | ${parts.map((part) => `'${part}'`).join(' & ')}` : joined;
}

function pattern(form: string): RegExp {
  const edge = (character = ''): string => (/\p{N}/u.test(character) ? '\\p{N}' : '\\p{L}');
  const letters = [...form].map((letter) => letter.replace('+', '\\+'));
  const end = form.length >= MIN_PREFIX ? '' : `(?!${edge(letters.at(-1))})`;
  return new RegExp(`(?<!${edge(letters[0])})(?:${letters.join(`${JOINER}?`)}|${letters.join(' ')})${end}`, 'u');
}

/** A function that gives the word's position in a folded text, or -1. */
export function finderOf({ whole, parts }: Word): (folded: string) => number {
  const joined = pattern(whole);
  const each = parts.length > 1 ? parts.toSorted((a, b) => b.length - a.length).map(pattern) : [];
  return (folded) => {
    const at = folded.search(joined);
    if (at >= 0) return at;
    const places = each.map((part) => folded.search(part));
    return places.includes(-1) ? -1 : (places[0] ?? -1);
  };
}

/** A text in consecutive pieces, of which some are the words of a search. */
export function splitAtMatches(text: string, q: string): { at: number; piece: string; isMatch: boolean }[] {
  const forms = searchedWords(q).flatMap(({ whole, parts }) => [whole, ...parts]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length).map((form) => pattern(form).source);
  const pieces = forms.length > 0 ? fold(text).split(new RegExp(`(${longestFirst.join('|')})`, 'u')) : [text];
  let end = 0;
  return pieces.map(({ length }, index) => {
    const at = end;
    end += length;
    return { at, piece: text.slice(at, end), isMatch: index % 2 === 1 };
  });
}
