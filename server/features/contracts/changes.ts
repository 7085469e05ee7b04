import { type EndReason, yearEnd } from '@shared/rules/contracts';
import { type ContractChangeForm, type ContractRow, contractPeriods } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { fieldError, found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';
import { lockContract, periodsOf, updateContract } from './store';

/** The start is the first period's and the end is the last's. A lone year moves whole when only its start is given. */
async function correctDates(tx: Tx, contract: ContractRow, form: ContractChangeForm, now: Date): Promise<ContractRow> {
  const periods = await periodsOf(tx, contract);
  const isOneYear = periods.length === 1 && contract.endDate === yearEnd(contract.startDate);
  const { startDate = contract.startDate, endDate = isOneYear ? yearEnd(startDate) : contract.endDate } = form;
  if (startDate === contract.startDate && endDate === contract.endDate) return contract;

  const [first, last] = [found(periods), found(periods.slice(-1))];
  if (first !== last && startDate > first.endDate) {
    throw fieldError('invalid', 'startDate', {
      it: 'deve precedere il primo rinnovo',
      en: 'must be before the first renewal',
    });
  }
  if (first !== last && endDate < last.startDate) {
    throw fieldError('invalid', 'endDate', {
      it: 'non può precedere l’ultimo rinnovo: prima annulla l’esito della sua offerta',
      en: 'can’t be before the last renewal: first undo the outcome of its offer',
    });
  }
  if (endDate < startDate) {
    throw fieldError('invalid', 'endDate', { it: 'non può precedere l’inizio', en: 'can’t be before the start' });
  }
  await tx.update(contractPeriods).set({ startDate }).where(eq(contractPeriods.offerId, first.offerId));
  await tx.update(contractPeriods).set({ endDate }).where(eq(contractPeriods.offerId, last.offerId));
  return updateContract(tx, contract, { startDate, endDate }, now);
}

/** Records that a locked contract won't be renewed, or with null takes that back. */
export async function setEndReason(
  tx: Tx,
  ctx: Context,
  before: ContractRow,
  endReason: EndReason | null,
  at: Date,
): Promise<void> {
  if (endReason ? endReason === before.endReason : !before.endedAt) return;
  const contract = await updateContract(tx, before, { endReason, endedAt: endReason && (before.endedAt ?? at) }, at);
  if (endReason) await emit(tx, ctx, 'contract.ended', { contract, at });
  else await emit(tx, ctx, 'contract.reopened', { contract, before, at });
}

export function changeContract(ctx: Context, id: string, form: ContractChangeForm): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const stored = found(await lockContract(tx, id));
    const now = ctx.clock.now();
    checkNotStale(stored, form.expected, form);
    const contract = await correctDates(tx, stored, form, now);
    if (form.endReason !== undefined) await setEndReason(tx, ctx, contract, form.endReason, now);
  });
}
