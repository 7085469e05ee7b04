const BEFORE = 30;
const LENGTH = 110;

/** Without case or accents, and as long as the text itself, so that a position in one is a position in the other. */
function fold(text: string): string {
  return text.replace(/[\p{L}’]/gu, (letter) => {
    const plain = letter === '’' ? "'" : letter.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
    return plain.length === letter.length ? plain : letter;
  });
}

/** The passage of a message around the first word of the search that is not in what the result already shows. */
export function excerptOf(message: string | null, q: string, shown: (string | null)[]): string | null {
  const text = message?.replace(/\s+/g, ' ') ?? '';
  const [folded, visible] = [fold(text), fold(shown.join(' '))];
  const word = fold(q)
    .split(/\s+/)
    .find((each) => !visible.includes(each) && folded.includes(each));
  if (!word) return null;
  const at = folded.indexOf(word);
  const start = at <= BEFORE ? 0 : Math.min(at, text.indexOf(' ', at - BEFORE) + 1 || at);
  const passage = [...text.slice(start)];
  return `${start > 0 ? '…' : ''}${passage.slice(0, LENGTH).join('')}${passage.length > LENGTH ? '…' : ''}`;
}
