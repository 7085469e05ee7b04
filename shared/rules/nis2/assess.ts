import { ACTIVITY_CLASSES, ACTIVITY_IDS, type ActivityId, CLASSES, RULES_DATE } from './activities';
import { BAND_VALUES, type Figure, SIZES, type Size, sizeOf } from './size';

/** Null is "don't know", and an absent answer is "no". Money is in euros, and the figures are the group's if there is one. */
export type Nis2Answers = {
  activities: ActivityId[] | null;
  staff: number | null;
  turnover: number | null;
  balanceSheet: number | null;
  /** What ACN has written that the firm is. */
  notified?: 'essential' | 'important' | false | null;
  /** It runs IT or security for a company of its group that is in scope. */
  groupIt?: boolean | null;
  /** It supplies a firm that is in scope. */
  supplier?: boolean | null;
};

export type Nis2Question = keyof Nis2Answers;

/** In the order in which they are asked. */
export const NIS2_QUESTIONS = [
  'activities',
  'notified',
  'staff',
  'turnover',
  'balanceSheet',
  'groupIt',
  'supplier',
] as const satisfies Nis2Question[];

/** From the lowest to the highest. */
export const NIS2_RESULTS = ['out', 'supplier', 'unsure', 'important', 'essential'] as const;
export type Nis2Result = (typeof NIS2_RESULTS)[number];

export const REASON_CODES = [
  // ACN's letter decides, and is then the only reason beside `dora`.
  'notified',
  // One of these six for each activity.
  'sector-and-size',
  'any-size',
  'too-small',
  'size-unknown',
  'public-body',
  'not-listed',
  'activities-unknown',
  'group-it',
  'supplier',
  // Notes: ACN may have written; ACN can designate a small firm of a listed sector; banks follow DORA.
  'notified-unknown',
  'designation',
  'dora',
] as const;

export type Nis2Reason = { code: (typeof REASON_CODES)[number]; article: string; activity?: ActivityId };

export type Nis2Assessment = {
  result: Nis2Result;
  /** Null when the figures that were given leave it open. */
  size: Size | null;
  /** The smallest size that those figures allow. */
  sizeAtLeast: Size;
  reasons: Nis2Reason[];
  /** The don't-knows that could change the result. Empty unless it is `unsure`, and for a public body alone. */
  unknowns: Nis2Question[];
  /** For `unsure`: what holds however the don't-knows turn out, if that is more than `out`. */
  atLeast?: 'supplier' | 'important';
  rulesDate: string;
};

/** A firm of which everything is known, and to which ACN has not written. */
type Firm = Record<Figure, number> & { activities: ActivityId[]; groupIt: boolean; supplier: boolean };

const rank = (result: Nis2Result): number => NIS2_RESULTS.indexOf(result);
const classOf = (activity: ActivityId) => CLASSES[ACTIVITY_CLASSES[activity]];

function resultOf(firm: Firm): Nis2Result {
  const size = sizeOf(firm);
  const results: Nis2Result[] = firm.activities.map((activity) => classOf(activity)[size]);
  if (firm.groupIt) results.push('important');
  if (firm.supplier) results.push('supplier');
  return NIS2_RESULTS.findLast((result) => results.includes(result)) ?? 'out';
}

const ONE_OF_EACH_CLASS = [...new Map(ACTIVITY_IDS.map((id) => [ACTIVITY_CLASSES[id], [id]])).values()];

/** All that a don't-know can turn out to be, as far as the rules can tell them apart. */
const POSSIBLE: { [Key in keyof Firm]: Firm[Key][] } = {
  activities: ONE_OF_EACH_CLASS,
  ...BAND_VALUES,
  groupIt: [false, true],
  supplier: [false, true],
};

/** Every firm that could have given these answers. */
function possibleFirms(answers: Nis2Answers): Firm[] {
  let firms = [answers as Firm];
  for (const key of Object.keys(POSSIBLE) as (keyof Firm)[]) {
    if (answers[key] === null) firms = firms.flatMap((firm) => POSSIBLE[key].map((each) => ({ ...firm, [key]: each })));
  }
  return firms;
}

function couldChange(question: Nis2Question, firms: Firm[]): boolean {
  // A letter is unlikely to have gone unnoticed by a firm that is in scope anyway: its result stands, with a note.
  if (question === 'notified') return firms.some((firm) => rank(resultOf(firm)) < rank('important'));
  return firms.some((firm) =>
    POSSIBLE[question].some((each) => resultOf({ ...firm, [question]: each }) !== resultOf(firm)),
  );
}

/** Whether an answer to a question that is still open could change the result. */
export function matters(question: Nis2Question, answers: Nis2Answers): boolean {
  return !answers.notified && couldChange(question, possibleFirms(answers));
}

function activityReason(activity: ActivityId, sizes: Size[]): Nis2Reason {
  const rule = classOf(activity);
  const standings = new Set(sizes.map((size) => rule[size]));
  const because = (code: Nis2Reason['code']): Nis2Reason => ({ code, article: rule.article, activity });
  if (activity === 'other') return because('not-listed');
  if (activity === 'public-body') return because('public-body');
  if (standings.size > 1) return because('size-unknown');
  if (rule.small !== 'out') return because('any-size');
  return because(standings.has('out') ? 'too-small' : 'sector-and-size');
}

function reasonsFor(answers: Nis2Answers, sizes: Size[], result: Nis2Result): Nis2Reason[] {
  const dora: Nis2Reason[] = answers.activities?.includes('banking') ? [{ code: 'dora', article: '3(14)' }] : [];
  if (answers.notified) return [{ code: 'notified', article: '7(3)' }, ...dora];

  // The activity that weighs most comes first.
  const weight = (activity: ActivityId): number => rank(classOf(activity)[sizes[0] as Size]);
  const activities = answers.activities && [...new Set(answers.activities)].sort((a, b) => weight(b) - weight(a));
  const reasons = activities?.map((activity) => activityReason(activity, sizes)) ?? [
    { code: 'activities-unknown', article: '3(1)' },
  ];
  const isInScope = rank(result) >= rank('important');
  if (answers.groupIt) reasons.push({ code: 'group-it', article: '3(10)' });
  if (answers.supplier && !isInScope) reasons.push({ code: 'supplier', article: '24(2)d' });
  if (answers.notified === null) reasons.push({ code: 'notified-unknown', article: '7(3)' });
  if (!isInScope && reasons.some(({ code }) => code === 'too-small')) {
    reasons.push({ code: 'designation', article: '3(9)' });
  }
  return [...reasons, ...dora];
}

/** Tries every value that each don't-know could have. The result is certain if they all agree. */
export function assessNis2(answers: Nis2Answers): Nis2Assessment {
  const firms = possibleFirms(answers);
  const sizes = SIZES.filter((size) => firms.some((firm) => sizeOf(firm) === size));
  const sizeAtLeast = sizes[0] as Size;
  const lowest = NIS2_RESULTS.find((result) => firms.some((firm) => resultOf(firm) === result)) as Nis2Result;
  const unknowns = answers.notified
    ? []
    : NIS2_QUESTIONS.filter((question) => answers[question] === null && couldChange(question, firms));
  const result = answers.notified || (unknowns.length > 0 ? 'unsure' : lowest);
  return {
    result,
    size: sizes.length === 1 ? sizeAtLeast : null,
    sizeAtLeast,
    reasons: reasonsFor(answers, sizes, result),
    unknowns,
    ...(result === 'unsure' && (lowest === 'supplier' || lowest === 'important') && { atLeast: lowest }),
    rulesDate: RULES_DATE,
  };
}
