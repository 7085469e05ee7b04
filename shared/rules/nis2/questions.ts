import { matters, NIS2_QUESTIONS, type Nis2Answers, type Nis2Question } from './assess';

/** The answers so far. Here an absent one has not been given yet. */
export type Nis2Draft = Partial<Nis2Answers>;

/** The questions to ask: those that could change the result, given the answers before them. Later answers only shorten it. */
export function questionsFor(draft: Nis2Draft): Nis2Question[] {
  const earlier = Object.fromEntries(NIS2_QUESTIONS.map((question) => [question, null])) as Nis2Answers;
  return NIS2_QUESTIONS.filter((question) => {
    const isAsked = question === 'activities' || question === 'notified' || matters(question, earlier);
    if (isAsked) Object.assign(earlier, { [question]: draft[question] ?? null });
    return isAsked;
  });
}

export function firstMissing(draft: Nis2Draft): Nis2Question | undefined {
  return questionsFor(draft).find((question) => draft[question] === undefined);
}

/** The answers of a finished draft, without those to questions that a later change has made pointless. */
export function finishedAnswers(draft: Nis2Draft): Nis2Answers {
  const given = Object.fromEntries(questionsFor(draft).map((question) => [question, draft[question]]));
  return { activities: null, staff: null, turnover: null, balanceSheet: null, ...given };
}
