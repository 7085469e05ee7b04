import { FUNNELS, type Funnel, type FunnelStep } from '@shared/rules/analytics';
import type { RequestKind } from '@shared/rules/requests';
import { REQUEST_KINDS } from '@shared/rules/requests';
import type { Conversions } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/database';
import { stepKey } from '../store/visit';
import { sumTraffic } from './breakdown';
import { createdIn, isCounted, type ReportRange } from './range';
import { requestedVisits } from './requested-visits';
import { readPeriod } from './timeline';

/** A visit that sent the form has been through the steps before, whether or not its browser reported them. */
async function readFunnels(db: Db, range: ReportRange): Promise<Conversions['funnels']> {
  const reported = await sumTraffic(db, range, 'step');
  const { rows: senders } = await db.execute<{ kinds: RequestKind[]; steps: string[]; count: number }>(
    sql`select kinds, steps, count(*)::int from ${requestedVisits(range)} group by kinds, steps`,
  );
  function sent(funnel: Funnel, withoutStep = ''): number {
    const groups = senders.filter(({ kinds, steps }) => kinds.includes(funnel) && !steps.includes(withoutStep));
    return groups.reduce((sum, { count }) => sum + count, 0);
  }
  function reached(funnel: Funnel, step: FunnelStep): number {
    const key = stepKey(funnel, step);
    return (reported.find((row) => row.key === key)?.visits ?? 0) + sent(funnel, key);
  }
  return FUNNELS.map((funnel) => ({
    funnel,
    opened: reached(funnel, 'opened'),
    chosen: reached(funnel, 'chosen'),
    sent: sent(funnel),
  }));
}

export async function readConversions(db: Db, range: ReportRange): Promise<Conversions> {
  const { requests, conversionRate, convertedVisits } = await readPeriod(db, range);
  const funnels = await readFunnels(db, range);
  const { rows } = await db.execute<{ type: RequestKind; count: number }>(
    sql`select conversion_type as type, count(*)::int from conversions where ${isCounted(range)} and ${createdIn(range)} group by 1`,
  );
  const byType = REQUEST_KINDS.filter((type) => !range.hidden?.includes(type)).map((type) => ({
    type,
    count: rows.find((row) => row.type === type)?.count ?? 0,
  }));
  return { totalConversions: requests, conversionRate, convertedVisits, byType, funnels };
}
