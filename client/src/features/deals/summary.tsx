import { type DealStage, isOpenStage, LOST_REASON_NAMES, STAGE_NAMES } from '@shared/rules/deals';
import { formatEuros } from '@shared/rules/numbers';
import { romeDay } from '@shared/rules/rome-time';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge, type Tone } from '@/ui/badge';
import type { ListedDeal } from './api';
import { useDealMessages } from './messages';

type Props = { deal: ListedDeal };

const TONES: Record<DealStage, Tone> = {
  new: 'accent',
  qualified: 'info',
  offered: 'info',
  won: 'success',
  lost: 'danger',
};

export function StageBadge({ deal }: Props): ReactNode {
  const t = useDealMessages().states;
  const language = useLanguage();
  if (deal.droppedAt) return <Badge>{t.dropped}</Badge>;
  if (deal.isDormant && isOpenStage(deal.stage)) return <Badge>{t.dormant}</Badge>;
  return <Badge tone={TONES[deal.stage]}>{STAGE_NAMES[deal.stage][language]}</Badge>;
}

export function DealService({ deal }: Props): ReactNode {
  const t = useDealMessages().states;
  const name = SERVICE_NAMES[deal.service][useLanguage()];
  return deal.contractId ? `${name} · ${t.renewal}` : name;
}

export function DealValue({ deal }: Props): ReactNode {
  const t = useDealMessages();
  const language = useLanguage();
  if (deal.valueCents > 0) return formatEuros(deal.valueCents, language, { short: true });
  return isOpenStage(deal.stage) && <span className="font-normal text-muted">{t.noValue}</span>;
}

/** What comes next for an open deal, and how a closed one ended. */
export function Progress({ deal }: Props): ReactNode {
  const t = useDealMessages().step;
  const language = useLanguage();
  const today = romeDay(new Date());
  const brief = (date: string): string =>
    formatDate(date, language, date.slice(0, 4) === today.slice(0, 4) ? { day: 'numeric', month: 'short' } : 'short');

  if (deal.droppedAt) return null;
  if (deal.closedAt) {
    const reason = deal.stage === 'lost' && deal.lostReason && LOST_REASON_NAMES[deal.lostReason][language];
    return [t.closed(brief(deal.closedAt)), reason].filter(Boolean).join(' · ');
  }
  const { nextStep, nextStepDate, impliedStep } = deal;
  if (!nextStep && !nextStepDate) {
    // A renewal's next step is its contract's, which Da fare already lists.
    if (!impliedStep && deal.contractId) return deal.stage === 'offered' ? t.renewal.answer : t.renewal.send;
    if (!impliedStep) return !deal.isDormant && <span className="text-warning">{t.none}</span>;
    const { kind, day } = impliedStep;
    return kind === 'reply' ? t.implied.reply : `${t.implied[kind]} · ${day === today ? t.today : brief(day)}`;
  }
  const name = nextStep ?? t.unnamed;
  if (!nextStepDate) return name;
  if (nextStepDate > today) return `${name} · ${brief(nextStepDate)}`;
  return (
    <span className="text-warning">
      {name} · {nextStepDate === today ? t.today : t.late(brief(nextStepDate))}
    </span>
  );
}
