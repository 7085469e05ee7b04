import { knownActivities } from './activities';
import { NIS2_QUESTIONS, type Nis2Question } from './assess';
import type { Nis2Draft } from './questions';
import { BAND_VALUES, bandOf, type Figure } from './size';

/** Links that people have sent must keep working: add to these words, and change none. No word may start another. */
const UNKNOWN = 'unknown';
const YES_OR_NO = { yes: true, no: false };

const bands = (figure: Figure, names: string[]) =>
  Object.fromEntries(names.map((name, band) => [name, BAND_VALUES[figure][band]]));

const WORDS: Record<Exclude<Nis2Question, 'activities'>, Record<string, unknown>> = {
  notified: { essential: 'essential', important: 'important', no: false },
  staff: bands('staff', ['under-50', '50-249', '250-up']),
  turnover: bands('turnover', ['to-10m', '10-50m', 'over-50m']),
  balanceSheet: bands('balanceSheet', ['to-10m', '10-43m', 'over-43m']),
  groupIt: YES_OR_NO,
  supplier: YES_OR_NO,
};

function wordFor(question: Nis2Question, draft: Nis2Draft): string | undefined {
  const value = draft[question];
  if (value === null) return UNKNOWN;
  if (question === 'activities') return draft.activities?.join('+');
  const words = Object.entries(WORDS[question]);
  const found =
    typeof value === 'number' ? words[bandOf(question as Figure, value)] : words.find(([, each]) => each === value);
  return found?.[0];
}

/** Without the `#`: `activities=food+machinery&notified=no&staff=50-249`. A figure is written as its band. */
export function toFragment(draft: Nis2Draft): string {
  return NIS2_QUESTIONS.flatMap((question) => {
    const word = wordFor(question, draft);
    return word ? `${question}=${word}` : [];
  }).join('&');
}

function answerFor(question: Nis2Question, word: string): unknown {
  if (word === UNKNOWN) return null;
  if (question !== 'activities') return Object.hasOwn(WORDS[question], word) ? WORDS[question][word] : undefined;
  const ids = new Set(word.split(/[ +,]/));
  const activities = knownActivities([...ids]);
  // Dropping only the one that can't be read could lower the result, so the question is asked again.
  return activities.length === ids.size ? activities : undefined;
}

/** Reads what it can of a link that was cut, edited, or pasted with the full stop after it. */
export function fromFragment(fragment: string): Nis2Draft {
  const params = new URLSearchParams(fragment.replace(/^#|[.,;:!)\]]$/g, '').replaceAll('&amp;', '&'));
  return Object.fromEntries(
    NIS2_QUESTIONS.map((question) => [question, answerFor(question, params.get(question) ?? '')]).filter(
      ([, answer]) => answer !== undefined,
    ),
  );
}
