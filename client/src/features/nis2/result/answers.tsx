import type { Nis2Assessment, Nis2Question } from '@shared/rules/nis2/assess';
import { type Nis2Description, QUESTION_LABELS } from '@shared/rules/nis2/words';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useResultMessages } from './messages';
import { Part, ROWS } from './part';

type Row = { term: string; text: string; question?: Nis2Question };
type OnChange = { onChange(question: Nis2Question): void };

/** Rows that each lead back to their question. */
function QuestionRows({ rows, action, onChange }: { rows: Row[]; action: string } & OnChange): ReactNode {
  return (
    <dl className={ROWS}>
      {rows.map(({ term, text, question }) => (
        <div key={term} className="grid gap-x-8 sm:grid-cols-3">
          <dt className="font-semibold">{term}</dt>
          <dd className="flex items-start justify-between gap-4 text-muted sm:col-span-2">
            {text}
            {question && (
              <button
                type="button"
                aria-label={`${action}: ${term}`}
                className="link -my-2 min-h-11 shrink-0 text-base print:hidden"
                onClick={() => onChange(question)}
              >
                {action}
              </button>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** For a result that needs checking: each open point, and who can settle it. */
export function FindOut({ assessment, onChange }: { assessment: Nis2Assessment } & OnChange): ReactNode {
  const t = useResultMessages().findOut;
  const language = useLanguage();
  const rows: Row[] = assessment.unknowns.map((question) => ({
    term: QUESTION_LABELS[question][language],
    text: t.questions[question],
    question,
  }));
  if (assessment.reasons.some(({ code }) => code === 'public-body')) rows.unshift(t.publicBody);
  return (
    <Part title={t.title}>
      <QuestionRows rows={rows} action={t.answer} onChange={onChange} />
    </Part>
  );
}

type AnswersProps = Pick<Nis2Description, 'lines'> & OnChange & { onRestart(): void };

export function Answers({ lines, onChange, onRestart }: AnswersProps): ReactNode {
  const t = useResultMessages().answers;
  const rows = lines.map(({ label, value, question }) => ({ term: label, text: value, question }));
  return (
    <Part title={t.title}>
      <QuestionRows rows={rows} action={t.change} onChange={onChange} />
      <button type="button" className="link mt-3 -mb-3 min-h-11 text-base print:hidden" onClick={onRestart}>
        {t.restart}
      </button>
    </Part>
  );
}
