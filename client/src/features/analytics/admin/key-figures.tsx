import type { DayRange } from '@shared/rules/day-range';
import { formatNumber } from '@shared/rules/numbers';
import type { TimelineView } from '@shared/schema';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { SyncButton } from './actions';
import { useRealtime, useReport } from './api';
import { useFormats } from './formats';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';

const FORMATS = {
  visits: 'count',
  visitors: 'count',
  pageViews: 'count',
  secondsPerVisit: 'duration',
  requests: 'count',
  conversionRate: 'rate',
  bounceRate: 'rate',
} as const;
type Name = keyof typeof FORMATS;

const GRID = 'grid grid-cols-2 gap-x-4 gap-y-6 md:grid-cols-4 lg:gap-x-10';

function Figure({
  name,
  value,
  remark,
  definition,
}: Record<'name' | 'value' | 'remark' | 'definition', string>): ReactNode {
  return (
    <div className="row-span-4 grid grid-rows-subgrid gap-y-0 border-l pl-4">
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="type-figure">{value}</dd>
      <dd className="text-sm tabular-nums">{remark}</dd>
      <dd className="mt-1 text-xs text-muted">{definition}</dd>
    </div>
  );
}

function ComparedFigure({ name, timeline }: { name: Name; timeline: TimelineView }): ReactNode {
  const t = useAnalyticsMessages().figures;
  const language = useLanguage();
  const format = useFormats()[FORMATS[name]];
  const [now, before] = [timeline.current[name], timeline.previous[name]];
  // The server leaves out the figures that this role may not see.
  if (now === undefined || before === undefined) return null;
  const size = Math.abs(now - before);
  const change =
    FORMATS[name] === 'rate'
      ? `${formatNumber(size, language, 2)} ${t.points}`
      : `${formatNumber((100 * size) / before, language, 1)}%`;
  const lead = before > 0 && size > 0 ? `${now > before ? '+' : '−'}${change}, ` : '';
  const isOnePage = name === 'bounceRate' && timeline.current.requests === undefined;
  return (
    <Figure
      name={t[name].name}
      definition={isOnePage ? t.onePage : t[name].definition}
      value={format(now)}
      remark={lead + t.before(format(before)).replaceAll(' ', '\u00a0')}
    />
  );
}

function ActiveUsers(): ReactNode {
  const t = useAnalyticsMessages().figures;
  const { count } = useFormats();
  const { data } = useRealtime();
  return (
    <Figure
      {...t.activeUsers}
      value={data ? count(data.activeUsers) : '–'}
      remark={data ? t.peak(count(data.peakUsers)) : ''}
    />
  );
}

function FigureList({ names, timeline }: { names: Name[]; timeline: TimelineView }): ReactNode {
  return (
    <dl className={GRID}>
      {names.map((name) => (
        <ComparedFigure key={name} name={name} timeline={timeline} />
      ))}
      <ActiveUsers />
    </dl>
  );
}

export function KeyFigures({ range }: { range: DayRange }): ReactNode {
  const t = useAnalyticsMessages().figures;
  const language = useLanguage();
  const query = useReport('/timeline', range);
  const previous = query.data?.previous;
  const note = previous && t.compared(formatDate(previous.from, language), formatDate(previous.to, language));
  return (
    <Panel title={t.title} note={note} query={query}>
      {(timeline) => <FigureList names={Object.keys(FORMATS) as Name[]} timeline={timeline} />}
    </Panel>
  );
}

export function TrafficOverview(): ReactNode {
  const t = useAnalyticsMessages().overview;
  return (
    <Panel title={t.title} query={useReport('/timeline')}>
      {(timeline) => (
        <>
          <FigureList
            names={[
              'visits',
              'pageViews',
              timeline.current.conversionRate === undefined ? 'bounceRate' : 'conversionRate',
            ]}
            timeline={timeline}
          />
          <div className="mt-4 flex flex-wrap items-center gap-x-6 gap-y-3">
            <SyncButton />
            <Link href="/admin/analytics" className="link py-1 text-sm">
              {t.open}
            </Link>
          </div>
        </>
      )}
    </Panel>
  );
}
