import { FUNNEL_STEPS, type Funnel } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import { formatEuros } from '@shared/rules/numbers';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useRequestWords } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { ExportButton } from './actions';
import { useRealtime, useReport } from './api';
import { BarList } from './bar-list';
import { useAnalyticsMessages } from './messages';
import { Panel } from './panel';

export function FunnelPanel({ range, funnel }: { range: DayRange; funnel: Funnel }): ReactNode {
  const t = useAnalyticsMessages();
  const names = t.funnels[funnel];
  return (
    <Panel title={names.title} note={t.funnels.note} query={useReport('/conversions', range)}>
      {({ funnels, checkFunnels }) => {
        const reached = [...funnels, ...checkFunnels].find((each) => each.funnel === funnel);
        const bars = [...FUNNEL_STEPS, 'sent' as const].map((step) => ({
          label: names[step],
          value: reached?.[step] ?? 0,
        }));
        return <BarList bars={bars} whole={reached?.opened} empty={t.funnels.empty} />;
      }}
    </Panel>
  );
}

export function AgentPanel({ range, by }: { range: DayRange; by: 'device' | 'browser' }): ReactNode {
  const t = useAnalyticsMessages();
  const title = by === 'device' ? t.devices.title : t.browsers;
  const names: Record<string, string> = { ...t.devices.names, unknown: t.unknown };
  return (
    <Panel
      title={title}
      note={t.shareOfVisits}
      action={<ExportButton range={range} by={by} title={title} />}
      query={useReport('/advanced', range)}
    >
      {({ totalVisits, deviceBreakdown, browserBreakdown }) => {
        const bars = (by === 'device' ? deviceBreakdown : browserBreakdown).map((row) => {
          const name = 'device' in row ? row.device : row.browser;
          return { label: names[name] ?? name, value: row.count };
        });
        return <BarList bars={bars} whole={totalVisits} empty={t.empty.devices} />;
      }}
    </Panel>
  );
}

export function RequestPanels({ range }: { range: DayRange }): ReactNode {
  const t = useAnalyticsMessages();
  const { statuses } = useRequestWords('quote');
  const language = useLanguage();
  const query = useReport('', range);
  const euros = (cents: number): string => formatEuros(cents, language, { short: true });

  function estimate(kind: 'contact' | 'quote'): string | undefined {
    if (!query.data) return undefined;
    const each = query.data.estimates[`${kind}Cents`];
    return t.estimate[kind](euros(each), euros(each * query.data.totals[`${kind}s`]));
  }

  return (
    <>
      <Panel title={t.contacts} note={estimate('contact')} query={query}>
        {({ totals, contactsByService }) => (
          <BarList
            bars={contactsByService.map(({ service, count }) => ({
              label: SERVICE_NAMES[service][language],
              value: count,
            }))}
            whole={totals.contacts}
            empty={t.empty.contacts}
          />
        )}
      </Panel>
      <Panel title={t.quotes} note={estimate('quote')} query={query}>
        {({ totals, quotesByStatus }) => (
          <BarList
            bars={quotesByStatus.map(({ status, count }) => ({ label: statuses[status] ?? status, value: count }))}
            whole={totals.quotes}
            empty={t.empty.quotes}
          />
        )}
      </Panel>
    </>
  );
}

export function LivePages(): ReactNode {
  const t = useAnalyticsMessages();
  return (
    <Panel title={t.live} query={useRealtime()}>
      {({ livePageViews }) => (
        <BarList bars={livePageViews.map(({ page, visits }) => ({ label: page, value: visits }))} empty={t.nobody} />
      )}
    </Panel>
  );
}
