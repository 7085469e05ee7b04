import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { installJobSchema } from '../../platform/jobs/graphile';
import { appliedMigrations, applyMigrations, SCHEMA_LOCK } from '../../platform/migrate';
import { SetupError } from '../../platform/setup-error';
import { COPY_SETTINGS, dropEverything, listTables, quote, tablesWithData, withoutKeysOrTriggers } from './catalog';
import { restoreJobs } from './queue';
import type { Backup } from './read-file';
import { withOwnConnection } from './snapshot';

// A running server always has a connection, on which its job worker holds an advisory lock.
const OTHER_USERS = `
  select from pg_stat_activity
  where datname = current_database() and pid <> pg_backend_pid()
    and (application_name like 'bastione%' or pid in (select pid from pg_locks where locktype = 'advisory'))`;
const NAMED_TABLES = 5;
const LEAVING_CHECKS = 10;

type Options = {
  force: boolean;
  /** Runs before data is replaced, and stops the restore by throwing. */
  beforeReplacing?(client: pg.ClientBase): Promise<void>;
};

export type Restored = {
  rows: number;
  heldMail: number;
  webhooks: number;
  /** Tables that someone had added beside Bastione's own, which no migration creates. */
  skipped: string[];
};

/** Once this returns, a server that starts waits for the connection to close. */
async function requireStopped(client: pg.ClientBase): Promise<void> {
  for (let check = 0; check < LEAVING_CHECKS; check++) {
    const { rows } = await client.query(`select pg_try_advisory_lock(${SCHEMA_LOCK}) as locked`);
    if (rows[0].locked && (await client.query(OTHER_USERS)).rowCount === 0) return;
    // The connections of a process that has just ended take a moment to go.
    await sleep(100);
  }
  throw new SetupError('Bastione is using this database. Stop the server, on every machine, and then restore.');
}

async function requireReplaceable(client: pg.ClientBase, { force, beforeReplacing }: Options): Promise<void> {
  if ((await appliedMigrations(client)).length === 0 && (await listTables(client)).length > 0) {
    throw new SetupError('This database holds another application’s tables. Restore into a database of its own.');
  }
  const filled = await tablesWithData(client);
  if (filled.length === 0) return;
  if (!force) {
    const named = filled.length > NAMED_TABLES ? [...filled.slice(0, NAMED_TABLES), '…'] : filled;
    throw new SetupError(`This database holds data (${named.join(', ')}). To replace all of it, add --force.`);
  }
  await beforeReplacing?.(client);
}

async function copyIn(client: pg.ClientBase, backup: Backup, target: string): Promise<number> {
  const copy = client.query(copyFrom(`copy ${target} from stdin`));
  await pipeline(backup.nextSection(), copy);
  return copy.rowCount;
}

async function loadTables(client: pg.ClientBase, backup: Backup): Promise<Pick<Restored, 'rows' | 'skipped'>> {
  const known = (await listTables(client)).map(({ name }) => name);
  const skipped: string[] = [];
  let rows = 0;
  await withoutKeysOrTriggers(client, async () => {
    for (const { name, columns } of backup.manifest.tables) {
      if (known.includes(name)) {
        // A migration may have put rows there.
        await client.query(`truncate public.${quote(name)}`);
        rows += await copyIn(client, backup, `public.${quote(name)} (${columns.map(quote)})`);
      } else {
        skipped.push(name);
        for await (const _ of backup.nextSection());
      }
    }
  });
  for (const { name, value } of backup.manifest.sequences) {
    await client.query('select setval(to_regclass($1), $2)', [`public.${quote(name)}`, value]);
  }
  return { rows, skipped };
}

/** Rebuilds the schema that the backup had, loads it and migrates on, in one transaction. */
export function restoreBackup(pool: pg.Pool, backup: Backup, options: Options): Promise<Restored> {
  return withOwnConnection(pool, async (client) => {
    await requireStopped(client);
    await requireReplaceable(client, options);
    await installJobSchema(pool);

    await client.query(`begin; ${COPY_SETTINGS}`);
    await dropEverything(client);
    await applyMigrations(client, backup.manifest.migrations.length);
    const loaded = await loadTables(client, backup);
    await restoreJobs(client, (target) => copyIn(client, backup, target));
    await applyMigrations(client);
    const held = await client.query(`update outbox set status = 'held' where status = 'waiting'`);
    await client.query(
      `update webhook_deliveries set status = 'failed', failure = 'restored', next_attempt_at = null where status = 'waiting'`,
    );
    const webhooks = await client.query('select from webhooks');
    for (const { name } of await listTables(client)) await client.query(`analyze public.${quote(name)}`);
    await client.query('commit');
    return { ...loaded, heldMail: held.rowCount ?? 0, webhooks: webhooks.rowCount ?? 0 };
  });
}
