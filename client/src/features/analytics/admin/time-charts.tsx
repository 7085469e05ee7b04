import type { DayRange } from '@shared/rules/day-range';
import type { Language } from '@shared/rules/language';
import type { TimelineView } from '@shared/schema';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { EmptyState } from '@/ui/states';
import { ExportButton } from './actions';
import { useReport } from './api';
import { ColumnChart, type Point } from './column-chart';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';

type Unit = 'day' | 'week' | 'month';
type Measure = 'visits' | 'requests';

function unitFor(dayCount: number): Unit {
  if (dayCount <= 45) return 'day';
  return dayCount <= 190 ? 'week' : 'month';
}

const STARTS: Record<Unit, (day: string) => boolean> = {
  day: () => true,
  week: (day) => new Date(day).getUTCDay() === 1,
  month: (day) => day.endsWith('-01'),
};

const monthName = (day: string, language: Language): string =>
  formatDate(day, language, { month: 'long', year: 'numeric' });

/** The days added up by unit. A week or month that the range cuts short is named by its days. */
function pointsOf(days: TimelineView['days'], measure: Measure, language: Language): Point[] {
  const unit = unitFor(days.length);
  const groups: { from: string; to: string; value: number }[] = [];
  for (const { day, [measure]: value = 0 } of days) {
    const last = groups.at(-1);
    if (last && !STARTS[unit](day)) Object.assign(last, { to: day, value: last.value + value });
    else groups.push({ from: day, to: day, value });
  }
  const short = (day: string): string =>
    formatDate(day, language, { day: 'numeric', month: 'short', year: unit === 'month' ? 'numeric' : undefined });
  return groups.map(({ from, to, value }, index) => {
    if (unit === 'month' && index > 0 && index < groups.length - 1) return { label: monthName(from, language), value };
    return { label: from === to ? short(from) : `${short(from)} – ${short(to)}`, value };
  });
}

export function TimeChart({ range, measure }: { range: DayRange; measure: Measure }): ReactNode {
  const t = useAnalyticsMessages();
  const language = useLanguage();
  const query = useReport('/timeline', range);
  const title = t.charts[measure];
  const empty =
    measure === 'visits' ? { title: t.empty.traffic, description: t.empty.trafficHint } : { title: t.empty.requests };
  return (
    <Panel
      title={title}
      note={query.data && t.charts.per[unitFor(query.data.days.length)]}
      action={<ExportButton range={range} by="day" title={title} />}
      query={query}
    >
      {({ current, days }) =>
        current[measure] === 0 ? (
          <EmptyState {...empty} />
        ) : (
          <ColumnChart key={current.from + current.to} title={title} points={pointsOf(days, measure, language)} />
        )
      }
    </Panel>
  );
}

export function ContactTrend({ range }: { range: DayRange }): ReactNode {
  const t = useAnalyticsMessages();
  const language = useLanguage();
  return (
    <Panel {...t.trend} query={useReport('', range)}>
      {({ contactTrends }) => {
        const points = contactTrends.map(({ month, count }) => ({
          label: monthName(`${month}-01`, language),
          value: count,
        }));
        return points.some(({ value }) => value > 0) ? (
          <ColumnChart title={t.trend.title} points={points} />
        ) : (
          <EmptyState title={t.empty.trend} />
        );
      }}
    </Panel>
  );
}
