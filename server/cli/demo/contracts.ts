import { addDays } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { contracts, isContractRenewing } from '@shared/schema';
import { changeContract } from '../../features/contracts/changes';
import { draftRenewal } from '../../features/offers/renewal';
import type { Context } from '../../platform/context';

/** A small demo may have no win that is old enough, so its oldest contract is made to start earlier. */
async function ensureOneIsDue(ctx: Context): Promise<void> {
  const today = romeDay(ctx.clock.now());
  if (await ctx.db.$count(contracts, isContractRenewing(today))) return;
  const [oldest] = await ctx.db.select().from(contracts).orderBy(contracts.startDate).limit(1);
  if (oldest) await changeContract(ctx, oldest.id, { startDate: addDays(today, -320) });
}

/** The won offers have made their contracts. Of those near their end, one gets a draft renewal and one is given up. */
export async function decideRenewals(ctx: Context): Promise<void> {
  await ensureOneIsDue(ctx);
  const [nearest, , third] = await ctx.db
    .select()
    .from(contracts)
    .where(isContractRenewing(romeDay(ctx.clock.now())))
    .orderBy(contracts.endDate, contracts.createdAt);
  if (nearest) await draftRenewal(ctx, nearest.id);
  if (third) await changeContract(ctx, third.id, { endReason: 'no_budget' });
}
