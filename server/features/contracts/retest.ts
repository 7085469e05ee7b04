import { retestDay } from '@shared/rules/contracts';
import type { Day } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { lockPerson, updatePerson } from '../../intake/people';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { emit } from '../../platform/events';

async function setFollowUp(
  tx: Tx,
  ctx: Context,
  personId: string,
  from: Day | null,
  to: Day | null,
  at: Date,
): Promise<void> {
  await updatePerson(tx, personId, { followUpDate: to }, at);
  await emit(tx, ctx, 'person.follow_up_set', { personId, from, to, at });
}

/** A won VAPT sets the follow-up for the next test. A date that someone chose, and that is still to come, stays. */
export async function proposeRetest(tx: Tx, ctx: Context, personId: string, wonAt: Date): Promise<void> {
  const { followUpDate } = await lockPerson(tx, personId);
  if (followUpDate && followUpDate > romeDay(wonAt)) return;
  await setFollowUp(tx, ctx, personId, followUpDate, retestDay(wonAt), wonAt);
}

/** Undoing the win takes the proposal back, unless the date has been changed since. */
export async function withdrawRetest(tx: Tx, ctx: Context, personId: string, wonAt: Date, now: Date): Promise<void> {
  const { followUpDate } = await lockPerson(tx, personId);
  if (followUpDate === retestDay(wonAt)) await setFollowUp(tx, ctx, personId, followUpDate, null, now);
}
