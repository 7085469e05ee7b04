import { FUNNELS } from '@shared/rules/analytics';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/admin/team';
import { SyncButton } from './actions';
import { BreakdownTable } from './breakdown-table';
import { CampaignPagesPanel } from './campaign-pages';
import { KeyFigures } from './key-figures';
import { RangePicker, useRange } from './range-picker';
import { RevenuePanel } from './revenue-panel';
import { AgentPanel, FunnelPanel, LivePages, RequestPanels } from './share-panels';
import { ContactTrend, TimeChart } from './time-charts';

export function Dashboard(): ReactNode {
  const range = useRange();
  const seesSales = useMay()('sales');
  return (
    <div className="grid grid-cols-1 gap-10">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <RangePicker />
        <SyncButton />
      </div>
      <KeyFigures range={range} />
      <TimeChart range={range} measure="visits" />
      {seesSales && <TimeChart range={range} measure="requests" />}
      {seesSales && <RevenuePanel range={range} />}
      <CampaignPagesPanel range={range} />
      <div className="grid grid-cols-1 gap-x-12 gap-y-10 lg:grid-cols-2">
        <BreakdownTable range={range} by="source" />
        <BreakdownTable range={range} by="campaign" />
        {seesSales && FUNNELS.map((funnel) => <FunnelPanel key={funnel} range={range} funnel={funnel} />)}
        <BreakdownTable range={range} by="page" />
        <BreakdownTable range={range} by="entry" />
        <BreakdownTable range={range} by="exit" />
        <BreakdownTable range={range} by="country" />
        <AgentPanel range={range} by="device" />
        <AgentPanel range={range} by="browser" />
        {seesSales && <RequestPanels range={range} />}
        {seesSales && <ContactTrend range={range} />}
        <LivePages />
      </div>
    </div>
  );
}
