import { finishedAnswers } from '@shared/rules/nis2/questions';
import { type ReactNode, useEffect, useRef } from 'react';
import { lazyPart } from '@/ui/hydrate-later';
import { Questionnaire } from './questionnaire/questionnaire';
import { useWalk } from './questionnaire/use-walk';

const Nis2Result = lazyPart(async () => (await import('./result/result')).Nis2Result);

/** Puts the focus on the step's heading, and scrolls only if part of the step is out of sight. */
function reveal(step: HTMLElement): void {
  step.querySelector('h2')?.focus({ preventScroll: true });
  const { top, bottom } = (step.firstElementChild ?? step).getBoundingClientRect();
  const clearance = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (top < clearance || bottom > innerHeight) step.scrollIntoView();
}

/** The question in view, or the result once there is none left. */
export function Nis2Check(): ReactNode {
  const walk = useWalk();
  const { question } = walk;
  const step = useRef<HTMLDivElement>(null);
  const revealed = useRef(question);
  useEffect(() => {
    if (step.current && revealed.current !== question) reveal(step.current);
    revealed.current = question;
  }, [question]);

  return (
    // It reaches past the fold, so that nothing in view moves when a link swaps the first question for another step.
    <div ref={step} className="min-h-[calc(100svh-7rem)] lg:min-h-[calc(100svh-18rem)]">
      {question ? (
        <Questionnaire key={question} walk={walk} question={question} />
      ) : (
        <Nis2Result answers={finishedAnswers(walk.draft)} onChange={walk.open} onRestart={walk.restart} />
      )}
    </div>
  );
}
