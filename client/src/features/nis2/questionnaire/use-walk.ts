import type { Nis2Question } from '@shared/rules/nis2/assess';
import { fromFragment, toFragment } from '@shared/rules/nis2/fragment';
import { firstMissing, type Nis2Draft, questionsFor } from '@shared/rules/nis2/questions';
import type { Nis2Answer } from '@shared/rules/nis2/words';
import { useDeferredValue, useMemo, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { trackStep } from '@/lib/funnel';
import { goBack, navigate } from '@/lib/history';

export type Walk = {
  draft: Nis2Draft;
  /** The questions that are asked, as far as the answers so far tell. */
  questions: Nis2Question[];
  /** The question in view. None once there is a result. */
  question?: Nis2Question;
  /** What was answered to it before. */
  given?: Nis2Answer;
  answer(value: Nis2Answer): void;
  open(question: Nis2Question): void;
  back(): void;
  restart(): void;
};

/** `ask` names a question to show although it has an answer. */
function addressOf(draft: Nis2Draft, ask?: Nis2Question): string {
  const fragment = [toFragment(draft), ask && `ask=${ask}`].filter(Boolean).join('&');
  return location.pathname + location.search + (fragment && `#${fragment}`);
}

function read(hash: string): Pick<Walk, 'draft' | 'questions' | 'question'> {
  const draft = fromFragment(hash);
  const questions = questionsFor(draft);
  const missing = firstMissing(draft);
  const ask = new URLSearchParams(hash.slice(1)).get('ask');
  return { draft, questions, question: questions.find((each) => each === ask || each === missing) };
}

/** The way through the questions. The fragment holds the answers, and each question has its entry in the history. */
export function useWalk(): Walk {
  const hash = useLocationProperty(
    () => location.hash,
    () => '',
  );
  // Deferred, so the last question stays in view until the result's code has arrived.
  const hashInView = useDeferredValue(hash);
  const { draft, questions, question } = useMemo(() => read(hashInView), [hashInView]);
  // An earlier entry knows nothing of the answers after it. They are offered again on the way forward.
  const [latest, setLatest] = useState<Nis2Draft>({});

  return {
    draft,
    questions,
    question,
    given: question && { ...latest, ...draft }[question],
    answer(value): void {
      if (!question || hash !== hashInView) return;
      const answered = { ...draft, [question]: value };
      if (question === 'activities') trackStep('nis2', 'opened');
      setLatest({ ...latest, ...answered });
      navigate(addressOf(answered, question), { replace: true, state: history.state });
      navigate(addressOf(answered), { state: { after: question } });
    },
    open: (other) => navigate(addressOf(draft, other)),
    back(): void {
      const previous = question && questions[questions.indexOf(question) - 1];
      // Someone who came by a link has no entry for the question before.
      if (previous && history.state?.after === previous) goBack();
      else navigate(addressOf(draft, previous), { replace: true });
    },
    restart(): void {
      setLatest({});
      navigate(addressOf({}));
    },
  };
}
