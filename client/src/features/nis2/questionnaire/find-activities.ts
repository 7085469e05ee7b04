import type { ActivityId } from '@shared/rules/nis2/activities';
import { ACTIVITY_NAMES } from '@shared/rules/nis2/words';
import { ACTIVITY_WORDS, LOOKALIKE_WORDS, type Lookalike } from './vocabulary';

/** Words that fit any trade. */
const FILLERS = new Set(
  `di da in con per del dei della delle il la le lo un una uno ed siamo facciamo azienda ditta impresa societa servizi
  servizio attivita gestione fabbricazione non an the of and or for to we are make making firm company business service
  services management`.split(/\s+/),
);

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.split(/[^a-z]+/).filter((word) => word.length > 1 && !FILLERS.has(word));
}

/** Drops the ending that tells singular from plural: banca and banche, dairy and dairies. Short words keep their vowel. */
const stem = (word: string): string => word.replace(/(...)s$/, '$1').replace(/^(.{4,}?)h?[aeiouy]+$/, '$1');

type Entry = { id: ActivityId; lookalike?: Lookalike; words: string[] };

const ENTRIES: Entry[] = [
  ...(Object.entries(ACTIVITY_WORDS) as [ActivityId, string][]).map(([id, words]) => ({
    id,
    words: wordsOf(`${words} ${ACTIVITY_NAMES[id].it} ${ACTIVITY_NAMES[id].en}`),
  })),
  ...(Object.entries(LOOKALIKE_WORDS) as [Lookalike, string][]).map(([lookalike, words]) => ({
    id: 'other' as const,
    lookalike,
    words: wordsOf(words),
  })),
];

/** A word is taken as half typed only if nothing has it whole, so that "bar" doesn't find "barche". */
function entriesWith(typed: string): Entry[] {
  const root = stem(typed);
  const whole = ENTRIES.filter(({ words }) => words.some((word) => stem(word) === root));
  return whole.length > 0 ? whole : ENTRIES.filter(({ words }) => words.some((word) => word.startsWith(root)));
}

export type Found = { ids: ActivityId[]; lookalike?: Lookalike };

/** The activities that some of the words name, the likeliest first. A word counts for more the fewer of them have it. */
export function findActivities(query: string): Found {
  const scores = new Map<Entry, number>();
  for (const entries of wordsOf(query).map(entriesWith)) {
    for (const entry of entries) scores.set(entry, (scores.get(entry) ?? 0) + 1 / entries.length);
  }
  const score = (entry: Entry): number => scores.get(entry) ?? 0;
  const found = ENTRIES.filter(score).sort((a, b) => score(b) - score(a));
  return { ids: [...new Set(found.map(({ id }) => id))], lookalike: found.find(({ id }) => id === 'other')?.lookalike };
}
