import type { Json } from '@shared/forms/api';
import { type InterviewStep, stepInWords } from '@shared/rules/interviews';
import { type RequestKind, statusName } from '@shared/rules/requests';
import { OUTCOME_NAMES } from '@shared/rules/statuses';
import type { PersonView } from '@shared/schema';
import { formatDate } from '../dates';
import { useLanguage } from '../i18n';
import { useAuthorName } from './assignment';
import { useAdminMessages } from './messages';

export type HistoryEvent = Json<PersonView>['history'][number];

/** The member who entered a request or made an offer. */
export function creatorOf(history: HistoryEvent[], id: string): string | null | undefined {
  return history.find(({ subjectId, event }) => subjectId === id && (event === 'received' || event === 'created'))
    ?.memberId;
}

/** Puts an assignment, or a change of a request, in words that can follow a colon. Null for any other event. */
export function useChangeInWords(): (event: HistoryEvent) => string | null {
  const t = useAdminMessages().history;
  const language = useLanguage();
  const nameOf = useAuthorName();
  const timeInWords = (time: string): string => formatDate(time, language, 'dateTime');
  return ({ subjectKind, event, details }) => {
    const { to } = details;
    const outcomes: Record<string, string> = OUTCOME_NAMES[language];
    if (event === 'assigned') return to ? t.assigned(nameOf(to) ?? '…') : t.unassigned;
    if (event === 'status') return t.status(statusName(subjectKind as RequestKind, String(to), language));
    if (event === 'outcome') return to ? t.outcome(outcomes[String(to)] ?? String(to)) : t.noOutcome;
    if (event === 'moved') return t.moved(timeInWords(String(to)));
    if (event === 'spam') return to ? t.spam : t.restored;
    return event === 'interview' ? stepInWords(details as InterviewStep, language, timeInWords) : null;
  };
}
