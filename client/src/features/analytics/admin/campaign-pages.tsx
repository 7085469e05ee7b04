import type { DayRange } from '@shared/rules/day-range';
import { formatEuros } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/admin/team';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useReport } from './api';
import { useFormats } from './formats';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';

const CELL = 'whitespace-nowrap pl-3 text-right md:pl-12';

/** Absent when no campaign page had anything to count in the period. */
export function CampaignPagesPanel({ range }: { range: DayRange }): ReactNode {
  const t = useAnalyticsMessages().campaignPages;
  const language = useLanguage();
  const { count } = useFormats();
  const seesSales = useMay()('sales');
  const query = useReport('/campaign-pages', range);
  if (!query.error && !query.data?.length) return null;
  const figures = seesSales ? (['views', 'requests', 'wonCents'] as const) : (['views'] as const);
  return (
    <Panel title={t.title} note={seesSales ? `${t.viewsNote} ${t.salesNote}` : t.viewsNote} query={query}>
      {(pages) => (
        <table aria-label={t.title} className="w-full text-left text-sm tabular-nums">
          <thead>
            <tr className="h-9 border-b border-line-strong text-xs text-muted *:font-medium">
              <th scope="col" className="w-full">
                {t.columns.title}
              </th>
              {figures.map((figure) => (
                <th key={figure} scope="col" className={CELL}>
                  {t.columns[figure]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pages.map((page) => (
              <tr key={page.id} className="h-11 border-b">
                <th scope="row" className="py-1 leading-snug font-normal wrap-anywhere">
                  {page.title ?? t.deleted}
                </th>
                {figures.map((figure) => {
                  const value = page[figure] ?? 0;
                  return (
                    <td key={figure} className={cx(CELL, value === 0 && 'text-muted')}>
                      {figure === 'wonCents' ? formatEuros(value, language) : count(value)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
