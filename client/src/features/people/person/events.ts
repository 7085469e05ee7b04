import { type DealStage, STAGE_NAMES } from '@shared/rules/deals';
import { isRequestKind, requestWords } from '@shared/rules/requests';
import { SERVICE_NAMES, type Service } from '@shared/rules/services';
import { type HistoryEvent, useChangeInWords } from '@/lib/admin/history';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { usePersonMessages } from './messages';

/** Puts history in words. Null for an arrival, which the request itself stands for, and for other features' records. */
export function useEventInWords(): (event: HistoryEvent) => string | null {
  const t = usePersonMessages();
  const language = useLanguage();
  const changeInWords = useChangeInWords();

  function dealChange(row: HistoryEvent): string | null {
    if (row.event === 'deal_moved') return t.timeline.dealMoved(STAGE_NAMES[row.details.to as DealStage][language]);
    if (row.event === 'assigned') return changeInWords(row);
    return row.event === 'deal_dropped' ? t.timeline.dealDropped : t.timeline.dealRestored;
  }

  return (row) => {
    const { subjectKind, event, details } = row;
    if (isRequestKind(subjectKind)) {
      const change = changeInWords(row);
      return change && `${requestWords(subjectKind, language).one}: ${change}`;
    }
    if (subjectKind !== 'person') return null;
    if (details.service)
      return `${t.timeline.deal(SERVICE_NAMES[details.service as Service][language])}: ${dealChange(row)}`;
    if (event === 'assigned') return changeInWords(row);
    if (event !== 'follow_up') return event === 'merged' ? t.timeline.merged : t.timeline.corrected;
    return details.to ? t.followUp.set(formatDate(String(details.to), language)) : t.followUp.cleared;
  };
}
