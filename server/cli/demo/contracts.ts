import { romeDay } from '@shared/rules/rome-time';
import { contracts, isContractRenewing } from '@shared/schema';
import { changeContract } from '../../features/contracts/changes';
import { draftRenewal } from '../../features/offers/renewal';
import type { Context } from '../../platform/context';

/** The won offers have made their contracts. Of those near their end, one gets a draft renewal and one is given up. */
export async function decideRenewals(ctx: Context): Promise<void> {
  const [nearest, , third] = await ctx.db
    .select()
    .from(contracts)
    .where(isContractRenewing(romeDay(ctx.clock.now())))
    .orderBy(contracts.endDate, contracts.createdAt);
  if (nearest) await draftRenewal(ctx, nearest.id);
  if (third) await changeContract(ctx, third.id, { endReason: 'no_budget' });
}
