import { plainWord } from './headings';

export type Name = { firstName: string; lastName: string };

const TITLES = new Set(
  `sig sigra signa signor signora dott dottssa dottor dottore dottoressa dr drssa prof profssa ing ingegner avv avvocato
  arch geom rag cav egr gent gentmo gentma mr mrs ms phd mba msc cissp cisa cism`.split(/\s+/),
);
const PARTICLES = new Set(
  'de di da del della delle dello dei degli dal dalla dalle lo la le van von der den dos du'.split(' '),
);

const isParticle = (word = ''): boolean => PARTICLES.has(word.toLowerCase().replace(/['’]$/, ''));
const withoutTitles = (text: string): string[] =>
  text.split(/\s+/).filter((word) => word && !TITLES.has(word.toLowerCase().replaceAll('.', '')));

/** Words, with each particle joined to what follows it: "De Angelis" and "van der Berg" are one each. */
function nameParts(words: string[]): string[] {
  const parts: string[] = [];
  words.forEach((word, index) => {
    parts.push(isParticle(words[index - 1]) ? `${parts.pop()} ${word}` : word);
  });
  return parts;
}

/** First and last name from one cell. Where it could be read in another way, this is only a proposal. */
export function splitName(text: string, isReversed: boolean, email = ''): Name & { isCertain: boolean } {
  const [words = [], afterComma, ...more] = text
    .split(',')
    .map(withoutTitles)
    .filter((piece) => piece.length > 0);
  if (afterComma) return { firstName: afterComma.join(' '), lastName: words.join(' '), isCertain: more.length === 0 };

  const parts = nameParts(words);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const isSurname = (part: string): boolean => part.includes(' ');
  // Registers write "ROSSI MARIO", whatever the heading says, and mario.rossi@ gives that away.
  const looksReversed =
    first === first.toUpperCase() && plainWord(email.split('@')[0] ?? '') === plainWord(last + first);
  const startsWithSurname = isSurname(first) || (!isSurname(last) && (isReversed || looksReversed));
  const lastName = startsWithSurname ? first : last;
  const given = startsWithSurname ? parts.slice(1) : parts.slice(0, -1);
  const isPlain = given.length === 1 && (isReversed || !looksReversed);
  return {
    firstName: given.join(' '),
    lastName,
    isCertain: given.length > 0 && !given.some(isSurname) && (isSurname(lastName) || isPlain),
  };
}
