import * as schema from '@shared/schema';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import pg from 'pg';

/** Supabase gives these every new table, and serves it over HTTP to whoever has the project's public key. */
export const WEB_API_ROLES = ['anon', 'authenticated', 'service_role'];

const OUR_TABLES = Object.values(schema).flatMap((table) => (is(table, PgTable) ? getTableName(table) : []));

type Grant = { role: string; tables: string[] };

/** Who besides their owner and this role has any right on Bastione's tables. `PUBLIC` stands for every role. */
export async function listGrants(client: pg.Pool | pg.ClientBase): Promise<Grant[]> {
  const { rows } = await client.query<Grant>(
    `select coalesce(rolname, 'PUBLIC') as role, array_agg(distinct c.oid::regclass::text) as tables
     from pg_class c cross join aclexplode(relacl) left join pg_roles r on r.oid = grantee
     where relnamespace = 'public'::regnamespace and relname = any($1)
       and grantee <> relowner and rolname is distinct from current_user
     group by 1 order by 1`,
    [OUR_TABLES],
  );
  return rows;
}

/** What an administrator granted to any other role, as for reports, is left as it is. */
export async function closeToWebApi(client: pg.ClientBase): Promise<void> {
  for (const { role, tables } of await listGrants(client)) {
    if (WEB_API_ROLES.includes(role)) await client.query(`revoke all on ${tables} from ${pg.escapeIdentifier(role)}`);
  }
}
