import { isOpenStage, STAGE_WEIGHTS } from '@shared/rules/deals';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { type ReactNode, useId, useState } from 'react';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { Dialog } from '@/ui/dialog';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { customerOf, DEALS_SCREEN, type DealBoard, type ListedDeal } from './api';
import { Column } from './column';
import { useDealMessages } from './messages';
import { StageChoices } from './stage-choices';
import { useBoard } from './use-board';
import { useMove } from './use-move';

/** The open columns added up, in whole euros as on the Overview. */
function Pipeline({ stages }: { stages: DealBoard['stages'] }): ReactNode {
  const t = useDealMessages().board;
  const language = useLanguage();
  const sums = { open: 0, weighted: 0 };
  for (const { stage, cents } of stages) {
    if (!isOpenStage(stage)) continue;
    sums.open += cents;
    sums.weighted += (cents * STAGE_WEIGHTS[stage]) / 100;
  }
  return (
    <dl className="flex flex-wrap gap-x-6 text-sm">
      {(['open', 'weighted'] as const).map((name) => (
        <div key={name} className="flex gap-2">
          <dt className="text-muted">{t[name]}</dt>
          <dd className="font-semibold tabular-nums">
            {formatEuros(Math.round(Math.round(sums[name]) / 100) * 100, language, { short: true })}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A narrow screen shows one column at a time. */
function StagePicker({ stages, shown }: { stages: DealBoard['stages']; shown: string }): ReactNode {
  const t = useDealMessages().board;
  const language = useLanguage();
  const { set } = useListParams();
  return (
    <fieldset className="flex min-w-0 border-b lg:hidden">
      <legend className="sr-only">{t.stages}</legend>
      {stages.map(({ stage, count }) => (
        <button
          key={stage}
          type="button"
          aria-pressed={stage === shown}
          className="-mb-px flex grow cursor-pointer flex-col items-center border-b-2 border-transparent px-0.5 py-1.5 text-xs text-muted aria-pressed:border-accent-ink aria-pressed:text-text"
          onClick={() => set({ stage })}
        >
          <span className="text-base font-semibold tabular-nums">{formatNumber(count, language)}</span>{' '}
          {t.columns[stage]}
        </button>
      ))}
    </fieldset>
  );
}

export function Board(): ReactNode {
  const t = useDealMessages();
  const language = useLanguage();
  const params = useListParams();
  const helpId = useId();
  const [{ data: board, error, refetch }, showMove] = useBoard();
  const { move, question } = useMove(showMove);
  const [dragged, onDrag] = useState<ListedDeal | null>(null);
  const [inMenu, onMenu] = useState<ListedDeal | null>(null);
  if (!board) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;

  const { stages, dormantCount } = board;
  const chosen = stages.find(({ stage }) => stage === params.get('stage'));
  // A search should not seem to find nothing because its match is in another column.
  const shown = (chosen ?? (params.q ? stages.find(({ count }) => count > 0) : undefined))?.stage ?? 'new';
  return (
    <>
      {error && <ErrorState error={error} onRetry={refetch} />}
      <Pipeline stages={stages} />
      <StagePicker stages={stages} shown={shown} />
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-5">
        {stages.map((column) => (
          <Column
            key={column.stage}
            column={column}
            isShownOnPhone={column.stage === shown}
            actions={{ helpId, dragged, onDrag, onMenu, onMove: move }}
          />
        ))}
      </div>
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 text-sm text-muted">
        <p id={helpId} className="max-lg:hidden">
          {t.board.keys}
        </p>
        {dormantCount > 0 && (
          <Link href={`${DEALS_SCREEN}?view=list&status=dormant`} className="link py-2">
            {t.board.dormant(formatNumber(dormantCount, language))}
          </Link>
        )}
      </div>
      {inMenu && (
        <Dialog
          open
          onOpenChange={() => onMenu(null)}
          variant="narrow"
          title={t.move.to}
          description={customerOf(inMenu)}
        >
          <StageChoices
            current={inMenu.stage}
            onChoose={(stage) => {
              onMenu(null);
              move(inMenu, stage);
            }}
          />
        </Dialog>
      )}
      {question}
    </>
  );
}
