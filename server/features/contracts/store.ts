import { type ContractRow, contractPeriods, contracts } from '@shared/schema';
import { eq, sql } from 'drizzle-orm';
import { lockPeople } from '../../intake/people';
import { only, type Tx } from '../../platform/database';
import { supersedeMail } from '../../platform/mail/outbox';

export const CALL_OUT_MAIL = 'renewal_due';

type ContractPeriod = typeof contractPeriods.$inferSelect;

/** Locks its person first, as every writer does. */
export async function lockContract(tx: Tx, id: string): Promise<ContractRow[]> {
  await lockPeople(tx, sql`select person_id from contracts where id = ${id}`);
  return tx.select().from(contracts).where(eq(contracts.id, id)).for('no key update');
}

/** Oldest first. */
export function periodsOf(tx: Tx, { id }: ContractRow): Promise<ContractPeriod[]> {
  return tx.select().from(contractPeriods).where(eq(contractPeriods.contractId, id)).orderBy(contractPeriods.startDate);
}

/** Changes a locked contract. Another last day starts the call-outs afresh, and one that is now untrue is not sent. */
export async function updateContract(
  tx: Tx,
  contract: ContractRow,
  changes: Partial<ContractRow>,
  now: Date,
): Promise<ContractRow> {
  const hasNewEnd = (changes.endDate ?? contract.endDate) !== contract.endDate;
  if (hasNewEnd || changes.endedAt) await supersedeMail(tx, contract.offerId, [CALL_OUT_MAIL], now);
  const values = { ...changes, ...(hasNewEnd && { calledOutDays: null }), updatedAt: now };
  return only(await tx.update(contracts).set(values).where(eq(contracts.id, contract.id)).returning());
}

declare module '../../platform/events' {
  interface Events {
    /** Once for each of the 90, 60 and 30 days before the end of a contract with no decision. */
    'contract.renewal_due': { contract: ContractRow; days: number };
    /** It won't be renewed. Comes again if the reason is changed. */
    'contract.ended': { contract: ContractRow };
    'contract.reopened': { contract: ContractRow; before: ContractRow };
  }
}
