import type { SQL } from 'drizzle-orm';
import { and, eq, sql } from 'drizzle-orm';
import type { Tx } from '../platform/database';
import type { Name, Person } from './events';
import { SALES_TABLES } from './requests';
/** Matches only where the mistyped name stands: a colleague who wrote from the same mailbox keeps theirs. */
export function hasNameOf({ firstName, lastName }: Name): SQL {
  return sql`fold_text(first_name) = fold_text(${firstName}) and fold_text(last_name) = fold_text(${lastName})`;
}

export async function renameSender(tx: Tx, person: Person, name: Name, updatedAt: Date): Promise<void> {
  for (const table of SALES_TABLES) {
    await tx
      .update(table)
      .set({ ...name, updatedAt })
      .where(and(eq(table.personId, person.id), hasNameOf(person)));
  }
}

export async function readdressSender(tx: Tx, { id }: Person, email: string, updatedAt: Date): Promise<void> {
  for (const table of SALES_TABLES) await tx.update(table).set({ email, updatedAt }).where(eq(table.personId, id));
}
