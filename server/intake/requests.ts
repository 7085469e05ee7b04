import type { RequestKind } from '@shared/rules/requests';
import { SALES_KINDS } from '@shared/rules/requests';
import { REQUEST_TABLES } from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { Queryable } from '../platform/database';
import { found } from '../platform/errors';

export type RequestTable = (typeof REQUEST_TABLES)[RequestKind];
export type RequestRow<Kind extends RequestKind = RequestKind> = (typeof REQUEST_TABLES)[Kind]['$inferSelect'];

/** With `lock`, the row is held until the transaction ends. */
export async function readRequest<Kind extends RequestKind>(
  db: Queryable,
  kind: Kind,
  id: string,
  { lock = false } = {},
): Promise<RequestRow<Kind>> {
  const table: RequestTable = REQUEST_TABLES[kind];
  const query = db.select().from(table).where(eq(table.id, id));
  return found(await (lock ? query.for('no key update') : query)) as RequestRow<Kind>;
}

export const SALES_TABLES = SALES_KINDS.map((kind) => REQUEST_TABLES[kind]);

/** The company that a person named last. */
export function latestCompany(personId: SQL): SQL<string | null> {
  const named = SALES_TABLES.map(
    (table) => sql`select company, created_at from ${table} where person_id = ${personId} and not is_spam`,
  );
  return sql`(select company from (${sql.join(named, sql` union all `)}) as named
    where company is not null order by created_at desc limit 1)`;
}
