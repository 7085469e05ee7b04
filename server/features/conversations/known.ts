import { type SQL, sql } from 'drizzle-orm';
import { SALES_TABLES } from '../../intake/requests';
import type { Config } from '../../platform/config';
import type { Queryable } from '../../platform/database';
import { erasedUntil } from './erased';
import { ownAddresses } from './own-addresses';
import type { Owner } from './owner';

/** A person or an application with this address. The times are in milliseconds. */
export type Party = Owner & {
  address: string;
  /** Their first request, or the end of what was erased. */
  since: number;
  /** A person's latest request, or an application's last change. */
  lastAt: number;
  /** An application that has no outcome yet. */
  isOpen: boolean;
};

const milliseconds = (time: SQL): SQL => sql`(extract(epoch from ${time}) * 1000)::float8`;

/** A mail's date has no fractions, so one from the same second as the request counts as after it. */
export const wholeSecond = (time: number): number => Math.floor(time / 1000) * 1000;

const theirRequests = sql.join(
  SALES_TABLES.map((table) => sql`select created_at, is_spam from ${table} where person_id = people.id`),
  sql` union all `,
);

/** Whoever has sent nothing but spam is a stranger. A person with no request at all was entered by the team. */
export async function findParties(db: Queryable, addresses: string[], config: Config): Promise<Party[]> {
  const wanted = sql`${sql.param([...new Set(addresses)])}::text[]`;
  const { rows } = await db.execute<Party>(sql`
    select 'sales' as area, id, address, false as "isOpen",
      ${milliseconds(sql`least(people.created_at, first_at)`)} as since,
      ${milliseconds(sql`coalesce(last_at, people.created_at)`)} as "lastAt"
    from people, jsonb_array_elements_text(other_emails || to_jsonb(email)) as address, lateral (
      select min(created_at) filter (where not is_spam) as first_at, max(created_at) filter (where not is_spam) as last_at,
        bool_and(is_spam) as is_spammer
      from (${theirRequests}) as requests) as asked
    where id = any(array(select id from people where email = any(${wanted})
        union select id from people where other_emails ?| ${wanted}))
      and address = any(${wanted}) and is_spammer is not true
    union all
    select 'hiring', id, email, status not in ('rejected', 'accepted'),
      ${milliseconds(sql`created_at`)}, ${milliseconds(sql`updated_at`)}
    from job_applications where email = any(${wanted}) and not is_spam
    order by since`);
  if (rows.length === 0) return [];
  const own = await ownAddresses(db, config);
  const erased = await erasedUntil(
    db,
    rows.map(({ address }) => address),
  );
  return rows
    .filter(({ address }) => !own.has(address))
    .map((party) => ({ ...party, since: wholeSecond(Math.max(party.since, Number(erased.get(party.address) ?? 0))) }));
}

/** For each of these lower-case addresses that we know, the date of the oldest mail that would be filed. */
export async function knownSince(db: Queryable, addresses: string[], config: Config): Promise<Map<string, Date>> {
  const latestFirst = (await findParties(db, addresses, config)).toSorted((a, b) => b.since - a.since);
  return new Map(latestFirst.map(({ address, since }) => [address, new Date(since)]));
}
