import { changeRequest } from '../../intake/triage';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';

/** Takes a held call off the calls that wait for an offer, or puts it back. */
export async function dismissCall(ctx: Context, id: string, isDismissed: boolean): Promise<void> {
  await changeRequest(ctx, 'appointment', id, ({ status }) => {
    if (isDismissed && status !== 'completed') {
      throw new AppError('conflict', {
        it: 'Si può togliere dall’elenco solo una chiamata completata.',
        en: 'Only a completed call can be dismissed.',
      });
    }
    return { needsNoOffer: isDismissed };
  });
}
