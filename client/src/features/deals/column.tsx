import { addDays } from '@shared/rules/days';
import { BOARD_CLOSED_DAYS, isOpenStage, STAGE_WEIGHTS } from '@shared/rules/deals';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { romeDay } from '@shared/rules/rome-time';
import { type DragEvent, type ReactNode, useState } from 'react';
import { withParams } from '@/lib/admin/query';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { DEALS_SCREEN, type DealBoard } from './api';
import { Card, type CardActions } from './card';
import { useBoardFilter } from './filters';
import { useDealMessages } from './messages';

type Props = { column: DealBoard['stages'][number]; isShownOnPhone: boolean; actions: CardActions };

export function Column({ column: { stage, count, cents, cards }, isShownOnPhone, actions }: Props): ReactNode {
  const t = useDealMessages().board;
  const language = useLanguage();
  const filter = useBoardFilter();
  const [isOver, setOver] = useState(false);
  const { dragged } = actions;
  const accepts = dragged !== null && dragged.stage !== stage;
  const closedFrom = isOpenStage(stage) ? null : addDays(romeDay(new Date()), -BOARD_CLOSED_DAYS);

  function hover(event: DragEvent): void {
    if (!accepts) return;
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    // The card leaves its column now, and so never hears that its drag ended.
    actions.onDrag(null);
    if (accepts) actions.onMove(dragged, stage);
  }

  return (
    <section
      aria-label={t.columns[stage]}
      data-stage={stage}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
      className={cx(
        'min-w-0 rounded-panel outline-offset-4 transition-colors lg:min-h-96',
        !isShownOnPhone && 'max-lg:hidden',
        accepts && 'outline-1 outline-dashed',
        accepts && (isOver ? 'bg-accent-tint outline-accent-ink' : 'outline-line-strong'),
      )}
    >
      <div className="mb-3 border-line-strong lg:border-b lg:pb-2">
        <h2 className="flex justify-between gap-2 text-sm font-semibold max-lg:sr-only">
          {t.columns[stage]}{' '}
          <span className="font-normal text-muted tabular-nums">{formatNumber(count, language)}</span>
        </h2>
        <p className="flex flex-wrap items-baseline justify-between gap-x-2">
          <span className="text-base font-medium tabular-nums">{formatEuros(cents, language, { short: true })}</span>
          <span className="text-xs text-muted">
            {isOpenStage(stage) ? t.weight(STAGE_WEIGHTS[stage]) : t.lastDays(BOARD_CLOSED_DAYS)}
          </span>
        </p>
      </div>
      {cards.length === 0 ? (
        <p className="rounded-panel border border-dashed px-3 py-6 text-center text-sm text-muted">{t.empty[stage]}</p>
      ) : (
        <ul className="grid grid-cols-1 gap-2 sm:max-lg:grid-cols-2">
          {cards.map((deal) => (
            <Card key={deal.id} deal={deal} {...actions} />
          ))}
        </ul>
      )}
      {count > cards.length && (
        <Link
          href={withParams(DEALS_SCREEN, { view: 'list', status: stage, closedFrom, ...filter })}
          className="link mt-2 block py-3 text-center text-sm"
        >
          {t.all(formatNumber(count, language))}
        </Link>
      )}
    </section>
  );
}
