import type { Nis2Question } from '@shared/rules/nis2/assess';
import { BAND_VALUES } from '@shared/rules/nis2/size';
import { answerWords, type Nis2Answer } from '@shared/rules/nis2/words';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';

type Question = Exclude<Nis2Question, 'activities'>;

const CHOICES: Record<Question, Nis2Answer[]> = {
  notified: [false, 'important', 'essential'],
  ...BAND_VALUES,
  groupIt: [false, true],
  supplier: [false, true],
};

type Props = { question: Question; given?: Nis2Answer; onAnswer(value: Nis2Answer): void };

/** One press answers and moves on. So these are buttons: among radio buttons, an arrow key would answer too. */
export function Choices({ question, given, onAnswer }: Props): ReactNode {
  const language = useLanguage();
  return (
    <ul className="grid gap-2">
      {[...CHOICES[question], null].map((value) => (
        <li key={String(value)}>
          <button
            type="button"
            aria-current={value === given || undefined}
            // The second half of a double click would answer the next question unread.
            onClick={({ detail }) => detail < 2 && onAnswer(value)}
            className="group flex min-h-14 w-full items-center justify-between gap-4 rounded-control border border-line-strong bg-bg px-4 py-2 text-left font-medium transition-colors hover:border-text aria-[current]:border-accent-ink aria-[current]:bg-accent-tint"
          >
            {answerWords(question, value, language)}
            <Icon name={value === given ? 'check' : 'arrow-right'} className="text-muted group-hover:text-accent-ink" />
          </button>
        </li>
      ))}
    </ul>
  );
}
