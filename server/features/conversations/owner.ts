import { jobApplications, type MessageRow, messages, people } from '@shared/schema';
import { eq, type SQL } from 'drizzle-orm';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { AppError, found } from '../../platform/errors';

/** Whose conversation it is: a person in `sales`, an application in `hiring`. */
export type Owner = { area: 'sales' | 'hiring'; id: string };

type OwnerColumns = Pick<MessageRow, 'personId' | 'applicationId'>;

export function ownerOf({ personId, applicationId }: OwnerColumns): Owner {
  return personId ? { area: 'sales', id: personId } : { area: 'hiring', id: String(applicationId) };
}

export function ownerColumns({ area, id }: Owner): OwnerColumns {
  return { personId: area === 'sales' ? id : null, applicationId: area === 'hiring' ? id : null };
}

export const isOf = ({ area, id }: Owner): SQL => eq(area === 'sales' ? messages.personId : messages.applicationId, id);

export const ownerTable = ({ area }: Owner): typeof people | typeof jobApplications =>
  area === 'sales' ? people : jobApplications;

/** One change to a conversation runs at a time, and none during an erasure or a merge. */
export async function lockOwner(tx: Tx, owner: Owner): Promise<void> {
  const table = ownerTable(owner);
  found(await tx.select({ id: table.id }).from(table).where(eq(table.id, owner.id)).for('no key update'));
}

/** For the routes that serve both areas. The other area's mail is as if it did not exist. */
export function checkReach({ actor }: Context, owner: Owner | undefined): asserts owner is Owner {
  if (!may(actor, 'sales') && !may(actor, 'hiring')) throw new AppError('forbidden');
  if (!owner || !may(actor, owner.area)) throw new AppError('not_found');
}
