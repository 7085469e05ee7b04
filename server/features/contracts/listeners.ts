import { END_REASONS } from '@shared/rules/contracts';
import type { DealRow } from '@shared/schema';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import type { Listeners } from '../../platform/events';
import { setEndReason } from './changes';
import { addPeriod, removePeriod } from './periods';
import { proposeRetest, withdrawRetest } from './retest';
import { lockContract } from './store';

/** A renewal's deal that is lost with a reason ends its contract, and reopening that deal takes the ending back. */
async function followRenewal(tx: Tx, ctx: Context, deal: DealRow, before: DealRow, at: Date): Promise<void> {
  const [contract] = deal.contractId ? await lockContract(tx, deal.contractId) : [];
  if (!contract) return;
  if (deal.lostReason && !contract.endedAt) {
    await setEndReason(tx, ctx, contract, END_REASONS.find((reason) => reason === deal.lostReason) ?? 'other', at);
  } else if (before.stage === 'lost' && contract.endedAt?.getTime() === before.closedAt?.getTime()) {
    await setEndReason(tx, ctx, contract, null, at);
  }
}

export const contractListeners: Listeners = {
  async 'offer.moved'(tx, ctx, { offer, status, at }): Promise<void> {
    const testedId = offer.service === 'vapt' ? offer.personId : null;
    if (status === 'won') {
      await addPeriod(tx, offer, at);
      if (testedId) await proposeRetest(tx, ctx, testedId, at);
    } else if (offer.status === 'won') {
      await removePeriod(tx, offer, at);
      if (testedId && offer.closedAt) await withdrawRetest(tx, ctx, testedId, offer.closedAt, at);
    }
  },
  async 'deal.moved'(tx, ctx, { deal, before, at }): Promise<void> {
    await followRenewal(tx, ctx, deal, before, at);
    // A VAPT can also be won with no offer.
    if (deal.service !== 'vapt' || !deal.personId) return;
    if (deal.stage === 'won') await proposeRetest(tx, ctx, deal.personId, at);
    if (before.stage === 'won' && before.closedAt) await withdrawRetest(tx, ctx, deal.personId, before.closedAt, at);
  },
};
