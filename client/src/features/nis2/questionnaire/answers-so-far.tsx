import { answerWords, QUESTION_LABELS } from '@shared/rules/nis2/words';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useQuestionMessages } from './messages';
import type { Walk } from './use-walk';

/** Every question that is still in play, with its answer if it has one. */
export function AnswersSoFar({ walk }: { walk: Walk }): ReactNode {
  const t = useQuestionMessages();
  const language = useLanguage();
  return (
    <>
      <h2 className="border-b border-line-strong pb-3 font-semibold">{t.soFar}</h2>
      <ol>
        {walk.questions.map((question, index) => {
          const label = QUESTION_LABELS[question][language];
          const answer = walk.draft[question];
          const isInView = question === walk.question;
          return (
            <li
              key={question}
              aria-current={isInView ? 'step' : undefined}
              className="group flex items-baseline gap-4 border-b py-3 text-sm text-muted aria-[current]:text-text"
            >
              <span className="tabular-nums group-aria-[current]:text-accent-ink">{index + 1}</span>
              <p className="min-w-0 grow">
                {label}
                {answer !== undefined && (
                  <span className="block text-base font-medium text-text">
                    {answerWords(question, answer, language)}
                  </span>
                )}
              </p>
              {answer !== undefined && !isInView && (
                <button
                  type="button"
                  aria-label={`${t.change}: ${label}`}
                  className="link -my-3 min-h-11 shrink-0"
                  onClick={() => walk.open(question)}
                >
                  {t.change}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <p className="mt-4 text-sm text-muted">{t.skipping}</p>
    </>
  );
}
