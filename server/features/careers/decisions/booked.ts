import type { Context } from '../../../platform/context';
import type { Queryable, Tx } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { cancelInterview, pendingInterviews } from '../interviews/invitations';

/** When each of these applications has an interview that is still to come. */
export async function bookedInterviews(db: Queryable, { clock }: Context, ids: string[]): Promise<Map<string, Date>> {
  const pending = await pendingInterviews(db, ids, clock.now());
  return new Map(
    pending.flatMap(({ applicationId, status, startsAt }) =>
      status === 'scheduled' && startsAt && startsAt > clock.now() ? [[applicationId, startsAt] as const] : [],
    ),
  );
}

/** A rejection needs an answer about a booked interview, even one that was booked while the message was written. */
export async function settleInterview(tx: Tx, ctx: Context, id: string, cancels: boolean | undefined): Promise<void> {
  if ((await bookedInterviews(tx, ctx, [id])).size === 0 || cancels === false) return;
  if (cancels) return void (await cancelInterview(tx, ctx, id));
  throw new AppError(
    'conflict',
    {
      it: 'Ha un colloquio in programma: scegli se annullarlo.',
      en: 'They have an interview booked: choose whether to cancel it.',
    },
    { field: 'cancelInterview' },
  );
}
