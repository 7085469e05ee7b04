import { addDays } from '@shared/rules/days';
import { LOST_REASONS } from '@shared/rules/deals';
import { romeDay } from '@shared/rules/rome-time';
import { deals } from '@shared/schema';
import { eq, sql } from 'drizzle-orm';
import type { Tx } from '../../platform/database';

const STEPS = ['Richiamare per definire il perimetro', 'Inviare le referenze', 'Sentire l’ufficio acquisti', null];

/** Opens deals as an upgrade does, and adds what a team would have typed into them. */
export async function addDeals(tx: Tx, now: Date): Promise<void> {
  await tx.execute(sql`select open_missing_deals(${now})`);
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
