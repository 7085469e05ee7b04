import { DEAL_STAGES, type DealStage, isOpenStage } from '@shared/rules/deals';
import { fullName } from '@shared/rules/names';
import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { useAuthorName } from '@/lib/admin/assignment';
import { OPENS_DRAWER, useListParams } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { customerOf, type ListedDeal } from './api';
import { useDealMessages } from './messages';
import { DealService, DealValue, Progress } from './summary';

export type CardActions = {
  /** The id of the text that explains the keys. */
  helpId: string;
  dragged: ListedDeal | null;
  onDrag(deal: ListedDeal | null): void;
  onMove(deal: ListedDeal, stage: DealStage): void;
  onMenu(deal: ListedDeal): void;
};

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The card above or below, or the first one in the nearest column on that side that has any. */
function neighbourOf(link: HTMLElement, key: string): HTMLElement | null | undefined {
  const card = link.closest('li');
  if (key === 'ArrowUp') return card?.previousElementSibling?.querySelector('a');
  if (key === 'ArrowDown') return card?.nextElementSibling?.querySelector('a');
  const step = SIDEWAYS[key];
  if (!step) return null;
  const lists = [...document.querySelectorAll('[data-stage] ul:has(li)')];
  return lists[lists.findIndex((list) => list.contains(link)) + step]?.querySelector('a');
}

export function Card({ deal, helpId, dragged, onDrag, onMove, onMenu }: CardActions & { deal: ListedDeal }): ReactNode {
  const t = useDealMessages();
  const language = useLanguage();
  const { hrefOf } = useListParams();
  const assignee = useAuthorName()(deal.assigneeId);
  const close =
    isOpenStage(deal.stage) &&
    deal.expectedClose &&
    t.board.closesIn(formatDate(deal.expectedClose, language, { month: 'short' }));
  const name = customerOf(deal) || t.erased;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (!event.key.startsWith('Arrow') || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) {
      neighbourOf(event.currentTarget, event.key)?.focus();
      return;
    }
    const stage = DEAL_STAGES[DEAL_STAGES.indexOf(deal.stage) + (SIDEWAYS[event.key] ?? 0)];
    // A key held down must not carry the deal all the way to "won".
    if (stage && stage !== deal.stage && !event.repeat) onMove(deal, stage);
  }

  return (
    <li
      draggable
      onDragStart={({ dataTransfer }) => {
        // Safari starts no drag without data.
        dataTransfer.setData('application/x-deal', deal.id);
        dataTransfer.effectAllowed = 'move';
        onDrag(deal);
      }}
      onDragEnd={() => onDrag(null)}
      className={cx(
        'relative rounded-panel border bg-surface px-3 pt-2.5 text-sm transition-colors hover:border-line-strong',
        dragged?.id === deal.id && 'opacity-40',
      )}
    >
      <Link
        href={hrefOf(deal.id)}
        state={OPENS_DRAWER}
        draggable={false}
        data-deal={deal.id}
        aria-describedby={helpId}
        onKeyDown={onKeyDown}
        className="line-clamp-2 font-semibold wrap-anywhere after:absolute after:inset-0 max-lg:text-base"
      >
        {name}
      </Link>
      {deal.company && <p className="truncate text-xs text-muted">{fullName(deal)}</p>}
      <p className="mt-2 flex flex-wrap items-baseline justify-between gap-x-2">
        <span>
          <DealService deal={deal} />
        </span>
        <span className="font-semibold tabular-nums">
          <DealValue deal={deal} />
        </span>
      </p>
      <p className="mt-1 line-clamp-3 text-xs text-muted wrap-anywhere">
        <Progress deal={deal} />
      </p>
      <div className="mt-2 flex items-center justify-between gap-2 border-t text-xs text-muted">
        <span className="truncate">{[assignee, close].filter(Boolean).join(' · ')}</span>
        <button
          type="button"
          aria-label={t.move.named(name)}
          aria-haspopup="dialog"
          className="relative -mr-3 min-h-11 shrink-0 cursor-pointer px-3 font-medium text-text hover:text-accent-ink lg:min-h-8"
          onClick={() => onMenu(deal)}
        >
          {t.move.open}
        </button>
      </div>
    </li>
  );
}
