import { OTHER } from '@shared/rules/analytics';
import { formatEuros } from '@shared/rules/numbers';
import type { Revenue, RevenueFigures, RevenueRow } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { ShowAllButton } from './actions';
import { useFormats } from './formats';
import { useAnalyticsMessages } from './messages';

const FIRST_ROWS = 6;
const COLUMNS = ['visits', 'requests', 'callsHeld', 'offers', 'wonCents', 'openCents'] as const;

// On a phone each row is a block of three lines: its name, the four counts, the two amounts.
const ROW = 'border-b max-md:grid max-md:grid-cols-4 max-md:gap-x-2 max-md:gap-y-1 max-md:py-3 md:h-11';
const NAME = 'leading-snug wrap-anywhere max-md:col-span-4 md:py-1';
const CELL = 'whitespace-nowrap md:pl-5 md:text-right lg:pl-12';

function Cells({ figures }: { figures: RevenueFigures }): ReactNode {
  const { columns } = useAnalyticsMessages().revenue;
  const language = useLanguage();
  const { count } = useFormats();
  return COLUMNS.map((figure) => {
    const [value, isAmount] = [figures[figure], figure.endsWith('Cents')];
    const emphasis = value === 0 ? 'text-muted' : figure === 'wonCents' && 'font-semibold';
    return (
      <td key={figure} className={cx(CELL, isAmount && 'max-md:col-span-2', emphasis)}>
        <span aria-hidden className="block text-xs font-normal text-muted md:hidden">
          {columns[figure]}
        </span>
        {isAmount ? formatEuros(value, language) : count(value)}
      </td>
    );
  });
}

export function RevenueTable({ revenue, by }: { revenue: Revenue; by: 'source' | 'campaign' }): ReactNode {
  const t = useAnalyticsMessages();
  const [showsAll, setShowsAll] = useState(false);
  const rows = revenue[by];
  // The rows that name nothing are always shown, since they can hold much of the total.
  const namesNothing = ({ key }: RevenueRow): boolean => key === null || (by === 'campaign' && key === '');
  const first = rows.filter((row, index) => index < FIRST_ROWS || namesNothing(row));

  const sourceName = (source: string): string => (source === OTHER ? t.other : source || t.direct);
  function labelOf({ key, source }: RevenueRow): [name: string, detail?: string] {
    if (key === null) return [t.revenue.unknown, t.revenue.unknownDetail];
    if (by === 'source' || key === OTHER) return [sourceName(key)];
    return key === '' ? [t.revenue.noCampaign] : [key, sourceName(source)];
  }

  return (
    <>
      <table aria-label={t.revenue.tables[by]} className="w-full text-left text-sm tabular-nums">
        <thead className="max-md:sr-only">
          <tr className="h-9 border-b border-line-strong text-xs text-muted *:font-medium">
            <th scope="col" className="w-full">
              {t.breakdowns[by].key}
            </th>
            {COLUMNS.map((figure) => (
              <th key={figure} scope="col" className={CELL}>
                {t.revenue.columns[figure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(showsAll ? rows : first).map((row) => {
            const [name, detail] = labelOf(row);
            return (
              <tr key={JSON.stringify([row.key, row.source])} className={ROW}>
                <th scope="row" className={cx(NAME, 'font-semibold md:font-normal')}>
                  {name} {detail && <span className="block text-xs font-normal text-muted">{detail}</span>}
                </th>
                <Cells figures={row} />
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr className={cx(ROW, 'border-line-strong font-semibold')}>
            <th scope="row" className={cx(NAME, 'font-semibold')}>
              {t.revenue.total}
            </th>
            <Cells figures={revenue.totals} />
          </tr>
        </tfoot>
      </table>
      {rows.length > first.length && <ShowAllButton count={rows.length} showsAll={showsAll} onChange={setShowsAll} />}
    </>
  );
}
