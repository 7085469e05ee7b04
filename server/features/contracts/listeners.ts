import type { Listeners } from '../../platform/events';
import { addPeriod, removePeriod } from './periods';
import { proposeRetest, withdrawRetest } from './retest';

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
};
