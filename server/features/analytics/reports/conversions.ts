import { CHECK_FUNNELS, FORM_FUNNELS, type FormFunnel, type Funnel, type FunnelStep } from '@shared/rules/analytics';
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

/** How many visits' browsers reported a step. */
type Reported = (funnel: Funnel, step: FunnelStep) => number;

/** A visit that sent the form has been through the steps before, whether or not its browser reported them. */
async function readFunnels(db: Db, range: ReportRange, reported: Reported): Promise<Conversions['funnels']> {
  const { rows: senders } = await db.execute<{ kinds: RequestKind[]; steps: string[]; count: number }>(
    sql`select kinds, steps, count(*)::int from ${requestedVisits(range)} group by kinds, steps`,
  );
  function sent(funnel: FormFunnel, withoutStep = ''): number {
    const groups = senders.filter(({ kinds, steps }) => kinds.includes(funnel) && !steps.includes(withoutStep));
    return groups.reduce((sum, { count }) => sum + count, 0);
  }
  function reached(funnel: FormFunnel, step: FunnelStep): number {
    return reported(funnel, step) + sent(funnel, stepKey(funnel, step));
  }
  return FORM_FUNNELS.map((funnel) => ({
    funnel,
    opened: reached(funnel, 'opened'),
    chosen: reached(funnel, 'chosen'),
    sent: sent(funnel),
  }));
}

async function readCheckFunnels(db: Db, range: ReportRange, reported: Reported): Promise<Conversions['checkFunnels']> {
  const { rows } = await db.execute<{ funnel: string; count: number }>(sql`
    select result.key as funnel, count(*)::int from ${requestedVisits(range)}, jsonb_each_text(result_times) as result
    where result.value::timestamptz <= converted_at group by 1`);
  return CHECK_FUNNELS.map((funnel) => ({
    funnel,
    opened: reported(funnel, 'opened'),
    chosen: reported(funnel, 'chosen'),
    sent: rows.find((row) => row.funnel === funnel)?.count ?? 0,
  }));
}

export async function readConversions(db: Db, range: ReportRange): Promise<Conversions> {
  const { requests, conversionRate, convertedVisits } = await readPeriod(db, range);
  const steps = await sumTraffic(db, range, 'step');
  const reported: Reported = (funnel, step) => steps.find(({ key }) => key === stepKey(funnel, step))?.visits ?? 0;
  const funnels = await readFunnels(db, range, reported);
  const checkFunnels = await readCheckFunnels(db, range, reported);
  const { rows } = await db.execute<{ type: RequestKind; count: number }>(
    sql`select conversion_type as type, count(*)::int from conversions where ${isCounted(range)} and ${createdIn(range)} group by 1`,
  );
  const byType = REQUEST_KINDS.filter((type) => !range.hidden?.includes(type)).map((type) => ({
    type,
    count: rows.find((row) => row.type === type)?.count ?? 0,
  }));
  return { totalConversions: requests, conversionRate, convertedVisits, byType, funnels, checkFunnels };
}
