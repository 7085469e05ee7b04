import type { Nis2Question } from '@shared/rules/nis2/assess';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { ActivityPicker } from './activity-picker';
import { AnswersSoFar } from './answers-so-far';
import { Choices } from './choices';
import { useQuestionMessages } from './messages';
import { Progress } from './progress';
import type { Walk } from './use-walk';

export function Questionnaire({ walk, question }: { walk: Walk; question: Nis2Question }): ReactNode {
  const t = useQuestionMessages();
  const index = walk.questions.indexOf(question);
  const activities = Array.isArray(walk.given) ? walk.given : [];
  return (
    <div className="grid items-start gap-x-12 lg:grid-cols-3">
      <div className="min-w-0 border-y bg-surface p-5 max-sm:-mx-5 sm:rounded-panel sm:border sm:p-8 lg:col-span-2">
        <Progress index={index} count={walk.questions.length} />
        <noscript className="mt-4 block text-warning">{t.needsScripts}</noscript>
        <h2
          id="nis2-question"
          tabIndex={-1}
          aria-describedby="nis2-progress nis2-help"
          className="type-h3 mt-6 text-balance outline-none sm:text-[1.75rem]"
        >
          {t.questions[question].title}
        </h2>
        <p id="nis2-help" className="mt-2 mb-5 text-base text-muted">
          {t.questions[question].help}
        </p>
        <fieldset aria-labelledby="nis2-question" className="min-w-0">
          {question === 'activities' ? (
            <ActivityPicker key={activities.join()} given={activities} onAnswer={walk.answer} />
          ) : (
            <Choices question={question} given={walk.given} onAnswer={walk.answer} />
          )}
        </fieldset>
        {index > 0 && (
          <Button variant="ghost" className="mt-4 -mb-2 -ml-5" onClick={walk.back}>
            <Icon name="arrow-left" />
            {t.back}
          </Button>
        )}
      </div>
      <div className="max-lg:hidden lg:pt-7">
        <AnswersSoFar walk={walk} />
      </div>
    </div>
  );
}
