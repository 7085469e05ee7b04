import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIVITY_IDS } from './activities';
import { assessNis2, NIS2_QUESTIONS, NIS2_RESULTS } from './assess';
import { fromFragment, toFragment } from './fragment';
import { finishedAnswers, firstMissing, questionsFor } from './questions';
import { FIGURES } from './size';

const near = (...limits) =>
  fc.oneof(fc.constantFrom(...limits.flatMap((limit) => [limit - 1, limit, limit + 1])), fc.nat(limits[1] * 2));
const activity = fc.constantFrom(...ACTIVITY_IDS);
const rarely = (...values) => fc.constantFrom(false, false, false, false, ...values);

const firm = fc.record({
  activities: fc.subarray(ACTIVITY_IDS, { minLength: 1, maxLength: 2 }),
  notified: rarely(false, false, 'important', 'essential'),
  staff: near(50, 250),
  turnover: near(10e6, 50e6),
  balanceSheet: near(10e6, 43e6),
  groupIt: rarely(true),
  supplier: fc.boolean(),
});
const unknowns = fc.subarray([...NIS2_QUESTIONS], { maxLength: 3 });
const without = (answers, questions) => ({ ...answers, ...Object.fromEntries(questions.map((each) => [each, null])) });
const hesitantFirm = fc.tuple(firm, unknowns).map(([answers, questions]) => without(answers, questions));

const resultOf = (answers) => assessNis2(answers).result;
const rank = (result) => NIS2_RESULTS.indexOf(result);
const holds = (property) => fc.assert(property, { numRuns: 400 });

/** Each figure that is known grows, and an activity is added. */
const growth = fc.record({ staff: fc.nat(300), turnover: fc.nat(60e6), balanceSheet: fc.nat(60e6), activity });
function grown(answers, by) {
  return [
    ...FIGURES.map((figure) => ({
      ...answers,
      [figure]: answers[figure] === null ? null : answers[figure] + by[figure],
    })),
    { ...answers, activities: answers.activities && [...answers.activities, by.activity] },
  ];
}

test('a larger firm or one more activity never lowers the result', () => {
  holds(
    fc.property(firm, growth, (answers, by) =>
      grown(answers, by).every((larger) => rank(resultOf(larger)) >= rank(resultOf(answers))),
    ),
  );
});

test('with don’t-knows, a firm that is certainly in scope stays so as it grows', () => {
  const isInScope = ({ result, atLeast }) => rank(atLeast ?? result) >= rank('important');
  holds(
    fc.property(hesitantFirm, growth, (answers, by) => {
      if (!isInScope(assessNis2(answers))) return true;
      return grown(answers, by).every((larger) => isInScope(assessNis2(larger)));
    }),
  );
});

test('a don’t-know gives the true result or unsure, and "at least" is true', () => {
  holds(
    fc.property(firm, unknowns, (truth, questions) => {
      // Not knowing of ACN's letter leaves standing a result that is in scope: the next test.
      fc.pre(!(truth.notified && questions.includes('notified')));
      const { result, atLeast = 'out' } = assessNis2(without(truth, questions));
      expect([resultOf(truth), 'unsure']).toContain(result);
      expect(rank(atLeast)).toBeLessThanOrEqual(rank(resultOf(truth)));
    }),
  );
});

test('not knowing of a letter from ACN leaves important and essential standing, and makes the rest unsure', () => {
  holds(
    fc.property(firm, (answers) => {
      const unwritten = resultOf({ ...answers, notified: false });
      expect(resultOf({ ...answers, notified: null })).toBe(
        rank(unwritten) >= rank('important') ? unwritten : 'unsure',
      );
    }),
  );
});

function walk(answers) {
  const draft = {};
  for (let next = firstMissing(draft); next; next = firstMissing(draft)) draft[next] = answers[next];
  return draft;
}

test('the questions that are skipped never change the result', () => {
  fc.assert(
    fc.property(hesitantFirm, (answers) => {
      expect(resultOf(finishedAnswers(walk(answers)))).toBe(resultOf(answers));
    }),
  );
});

test.each([
  [{ activities: ['machinery'], notified: false, staff: 120 }, 'activities notified staff'],
  [{ activities: ['food'], notified: 'important' }, 'activities notified'],
  [{ activities: ['other'], notified: false }, 'activities notified groupIt supplier'],
  [
    { activities: ['food'], notified: false, staff: 9, turnover: 1 },
    'activities notified staff turnover groupIt supplier',
  ],
])('%j is asked only: %s', (draft, questions) => {
  expect(questionsFor(draft).join(' ')).toBe(questions);
});

test('a fragment gives back the same result, and then the same fragment', () => {
  holds(
    fc.property(hesitantFirm, (answers) => {
      const fragment = toFragment(answers);
      const read = fromFragment(`#${fragment}`);
      expect(assessNis2(read)).toEqual(assessNis2(answers));
      expect(toFragment(read)).toBe(fragment);
    }),
  );
});

test('a link that was sent keeps its meaning, with a full stop after it too', () => {
  expect(fromFragment('#activities=food+machinery&notified=no&staff=50-249&turnover=unknown&supplier=yes.')).toEqual({
    activities: ['food', 'machinery'],
    notified: false,
    staff: 150,
    turnover: null,
    supplier: true,
  });
});

test('whatever is in a fragment, only answers come out', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', '%', '%E0%A4', 'food+', 'yes', '1e9'));
  const pair = fc.tuple(fc.oneof(fc.constantFrom(...NIS2_QUESTIONS), word), word).map((parts) => parts.join('='));
  holds(
    fc.property(fc.array(pair), (pairs) => {
      const draft = fromFragment(pairs.join('&'));
      expect(fromFragment(toFragment(draft))).toEqual(draft);
    }),
  );
  expect(fromFragment('#activities=health+bakery&staff=constructor&supplier=%')).toEqual({});
});
