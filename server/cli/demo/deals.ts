import { addDays, DAY_MS } from '@shared/rules/days';
import { LOST_REASONS } from '@shared/rules/deals';
import { romeDay } from '@shared/rules/rome-time';
import { deals } from '@shared/schema';
import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Tx } from '../../platform/database';

const QUIET_MS = 120 * DAY_MS;
const STEPS = ['Richiamare per definire il perimetro', 'Inviare le referenze', 'Sentire l’ufficio acquisti', null];

/** The requests and offers have opened their deals. This adds what a team would have typed, and sets old leads aside. */
export async function addDeals(tx: Tx, now: Date): Promise<void> {
  const isOldLead = and(inArray(deals.stage, ['new', 'qualified']), lt(deals.updatedAt, new Date(+now - QUIET_MS)));
  await tx.update(deals).set({ isDormant: true }).where(isOldLead);
  const today = romeDay(now);
  const all = await tx.select().from(deals).orderBy(deals.createdAt);
  for (const [index, { id, stage, isDormant }] of all.entries()) {
    const change = tx.update(deals);
    const nextStep = STEPS[index % STEPS.length];
    if (stage === 'lost') {
      await change.set({ lostReason: LOST_REASONS[index % LOST_REASONS.length] }).where(eq(deals.id, id));
    } else if (nextStep && !isDormant && (stage === 'qualified' || stage === 'offered')) {
      const nextStepDate = addDays(today, (index % 9) - 1);
      await change.set({ nextStep, nextStepDate, expectedClose: addDays(nextStepDate, 30) }).where(eq(deals.id, id));
    }
  }
}
