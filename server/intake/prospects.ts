import { appointments, contactRequests, offers, socQuotes } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';

/** Leaves out whoever has sent nothing but spam. Unlike `exists`, these never become a scan of a whole table. */
export function isProspect(personId: SQL = sql`people.id`): SQL {
  const requests = [contactRequests, socQuotes, appointments].map(
    (table) => sql`(select true from ${table} where person_id = ${personId} and not is_spam limit 1)`,
  );
  const offered = sql`(select true from ${offers} where person_id = ${personId} limit 1)`;
  return sql`coalesce(${sql.join([...requests, offered], sql`, `)}, false)`;
}
