import type { Attribution } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Queryable } from '../platform/database';
import { SALES_TABLES } from './requests';

/** The sales requests that are not spam: `id`, `person_id` and `created_at`. */
export const SALES_REQUESTS = sql`(${sql.join(
  SALES_TABLES.map((table) => sql`select id, person_id, created_at from ${table} where not is_spam`),
  sql` union all `,
)})`;

/** Each person's first request that came from a known visit: `person_id`, `since`, and that visit's `touchpoints`. */
export const FIRST_TOUCHES = sql`(
  select distinct on (person_id) person_id, request.created_at as since, touchpoints
  from ${SALES_REQUESTS} as request join conversions on subject_id = request.id
  where touchpoints is not null
  order by person_id, request.created_at, request.id)`;

/** What brought this person, or null when none of their requests came from a known visit. */
export async function attributionOf(db: Queryable, personId: string): Promise<Attribution | null> {
  const { rows } = await db.execute<Attribution>(sql`
    select touchpoints->>'source' as source, touchpoints->>'campaign' as campaign
    from ${FIRST_TOUCHES} as touch where person_id = ${personId}`);
  return rows[0] ?? null;
}
