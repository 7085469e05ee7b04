import type { DayRange } from '@shared/rules/day-range';
import { type ReactNode, useState } from 'react';
import { Choice } from '@/ui/admin/choices';
import { EmptyState } from '@/ui/states';
import { ExportButton } from './actions';
import { useReport } from './api';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';
import { RevenueTable } from './revenue-table';

const SPLITS = ['source', 'campaign'] as const;

export function RevenuePanel({ range }: { range: DayRange }): ReactNode {
  const t = useAnalyticsMessages().revenue;
  const [by, setBy] = useState<(typeof SPLITS)[number]>('source');
  return (
    <Panel
      title={t.title}
      note={<span className="block max-w-3xl">{t.rule}</span>}
      action={<ExportButton range={range} by={`revenue-${by}`} title={t.tables[by]} />}
      query={useReport('/revenue', range)}
    >
      {(revenue) =>
        Object.values({ ...revenue.totals, visits: 0 }).every((value) => value === 0) ? (
          <EmptyState title={t.empty} />
        ) : (
          <>
            <div className="mb-2 grid grid-cols-2 gap-2 sm:flex">
              {SPLITS.map((split) => (
                <Choice key={split} isChosen={split === by} onClick={() => setBy(split)}>
                  {t.splits[split]}
                </Choice>
              ))}
            </div>
            <RevenueTable key={by} revenue={revenue} by={by} />
            <p className="mt-3 max-w-3xl text-xs text-muted">{t.definitions}</p>
          </>
        )
      }
    </Panel>
  );
}
