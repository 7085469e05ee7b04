import { type Breakdown, OTHER } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import type { BreakdownView } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/lib/admin/team';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { EmptyState } from '@/ui/states';
import { ExportButton, ShowAllButton } from './actions';
import { useReport } from './api';
import { useFormats } from './formats';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';

const FIRST_ROWS = 6;

type Column = { header: string; cell(row: BreakdownView[number]): string; isWideOnly?: boolean };

export function BreakdownTable({
  range,
  by,
}: {
  range: DayRange;
  by: Exclude<Breakdown, 'device' | 'browser'>;
}): ReactNode {
  const t = useAnalyticsMessages();
  const language = useLanguage();
  const { count, rate, exactRate, duration } = useFormats();
  const seesSales = useMay()('sales');
  const [showsAll, setShowsAll] = useState(false);
  const { title, key: keyHeader, note } = t.breakdowns[by];

  const ofPages: Column[] = [
    { header: t.columns.views, cell: (row) => count(row.pageViews ?? 0) },
    {
      header: t.columns.time,
      cell: (row) => (row.secondsPerView === null ? '–' : duration(row.secondsPerView)),
      isWideOnly: true,
    },
  ];
  const ofVisits: Column[] = [
    { header: t.columns.visits, cell: (row) => count(row.visits) },
    { header: t.columns.bounce, cell: (row) => rate(Math.round(row.bounceRate)), isWideOnly: true },
  ];
  const ofRequests: Column[] = [
    { header: t.columns.converted, cell: (row) => count(row.convertedVisits ?? 0) },
    { header: t.columns.rate, cell: (row) => exactRate(row.conversionRate ?? 0) },
  ];
  const columns = [...(by === 'page' ? ofPages : ofVisits), ...(seesSales ? ofRequests : [])];
  const cellClass = ({ isWideOnly }: Column): string =>
    cx('pl-3 text-right whitespace-nowrap sm:pl-5', isWideOnly && seesSales && 'max-sm:hidden');

  function nameOf(key: string, kind: Breakdown): string {
    if (key === OTHER) return t.other;
    if (key === '') return kind === 'source' ? t.direct : t.unknown;
    return (kind === 'country' && new Intl.DisplayNames(language, { type: 'region' }).of(key)) || key;
  }

  return (
    <Panel
      title={title}
      note={by === 'page' && !seesSales ? t.pageViewsNote : note}
      action={<ExportButton range={range} by={by} title={title} />}
      query={useReport('/breakdown', range, by)}
    >
      {(rows) =>
        rows.length === 0 ? (
          <EmptyState title={by === 'campaign' ? t.empty.campaigns : t.empty.rows} />
        ) : (
          <>
            <table aria-label={title} className="w-full text-left text-sm tabular-nums">
              <thead>
                <tr className="h-9 border-b border-line-strong text-xs text-muted *:font-medium">
                  <th scope="col" className="w-full">
                    {keyHeader}
                  </th>
                  {columns.map((column) => (
                    <th key={column.header} scope="col" className={cellClass(column)}>
                      {column.header}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row) => (
                  <tr key={`${row.key} ${row.source}`} className="h-11 border-b">
                    <th scope="row" className="py-1 leading-snug font-normal wrap-anywhere">
                      {nameOf(row.key, by)}{' '}
                      {by === 'campaign' && (
                        <span className="block text-xs text-muted">{nameOf(row.source, 'source')}</span>
                      )}
                    </th>
                    {columns.map((column) => (
                      <td key={column.header} className={cellClass(column)}>
                        {column.cell(row)}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            {rows.length > FIRST_ROWS && (
              <ShowAllButton count={rows.length} showsAll={showsAll} onChange={setShowsAll} />
            )}
          </>
        )
      }
    </Panel>
  );
}
