import { INTERVIEW_MINUTES } from '@shared/rules/interviews';
import { fullName } from '@shared/rules/names';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { SelectField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { useDecisionMessages } from './messages';
import type { DecisionDraft, Plan } from './use-decision-draft';

export function InterviewLength({ draft }: { draft: DecisionDraft }): ReactNode {
  const t = useDecisionMessages();
  return (
    <SelectField
      label={t.length}
      value={draft.minutes ?? ''}
      onChange={({ target }) =>
        draft.setMinutes(INTERVIEW_MINUTES.find((minutes) => minutes === Number(target.value)) ?? null)
      }
    >
      {INTERVIEW_MINUTES.map((minutes) => (
        <option key={minutes} value={minutes}>
          {t.booksFor(minutes)}
        </option>
      ))}
      <option value="">{t.noLink}</option>
    </SelectField>
  );
}

type Props = Pick<Plan, 'interviews'> & { cancels: boolean; onChange(cancels: boolean): void };

/** Asks what becomes of the interviews of those who are being rejected. */
export function BookedInterviews({ interviews, cancels, onChange }: Props): ReactNode {
  const t = useDecisionMessages().booked;
  const language = useLanguage();
  if (interviews.length === 0) return null;
  return (
    <section aria-label={t.title(interviews.length)} className="rounded-panel border border-warning p-4 text-sm">
      <p className="font-semibold">{t.title(interviews.length)}</p>
      <ul className="wrap-anywhere mt-1">
        {interviews.map((interview) => (
          <li key={interview.id}>
            {fullName(interview)}
            <span className="text-muted tabular-nums"> · {formatDate(interview.startsAt, language, 'dateTime')}</span>
          </li>
        ))}
      </ul>
      <Checkbox
        label={t.cancel(interviews.length)}
        hint={cancels ? t.cancels : t.keeps}
        checked={cancels}
        onChange={({ target }) => onChange(target.checked)}
      />
    </section>
  );
}
