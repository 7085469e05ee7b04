import type { Settings, TeamPasskeys, TextPageSummary, Webhook } from '@shared/schema';
import type pg from 'pg';
import { readTeamPasskeys } from '../../features/auth/passkeys/requirement';
import { hasRoom } from '../../features/health/service';
import { listPages } from '../../features/texts/service';
import { listWebhooks } from '../../features/webhooks/service';
import { chooseBinaries, installedBinaries, OLDEST_MAJOR } from '../../platform/cluster/binaries';
import { blameDataDir } from '../../platform/cluster/cluster';
import { hasDataDirectory, majorOfData } from '../../platform/cluster/data-directory';
import type { Config } from '../../platform/config';
import { ConnectionError } from '../../platform/connection/failure';
import { only } from '../../platform/database';
import { countInvited } from '../../platform/members';
import { appliedMigrations, EXTENSIONS, knownMigrations } from '../../platform/migrate';
import { readSettings } from '../../platform/settings';
import { describeFailure } from '../failure';
import { withDatabase } from '../runtime';
import { checkCvs } from './cvs';
import { checkEncryption, checkGrants } from './database-access';
import { type Finding, failure, fine, warning } from './finding';
import { whyUnwritable } from './folder';

type Examined = {
  findings: Finding[];
  settings?: Settings;
  invited?: number;
  passkeys?: TeamPasskeys;
  texts?: TextPageSummary[];
  webhooks?: Webhook[];
};
type Server = {
  major: number;
  encoding: string;
  dateStyle: string;
  mayCreate: boolean;
  isReadOnly: boolean;
  extensions: string[];
  /** Schemas that hold one of our extensions, and that this role may not use. */
  closedSchemas: string[];
  findsTables: boolean;
};

async function checkServer(pool: pg.Pool, place: string): Promise<Finding[]> {
  const { rows } = await pool.query<Server>(
    `
    select current_setting('server_version_num')::int / 10000 as major,
      current_setting('server_encoding') as encoding,
      current_setting('datestyle') as "dateStyle",
      has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create') as "mayCreate",
      current_setting('transaction_read_only')::boolean as "isReadOnly",
      array(select name::text from pg_available_extensions) as extensions,
      array(
        select distinct extnamespace::regnamespace::text from pg_extension
        where extname = any($1) and not has_schema_privilege(extnamespace, 'usage')
      ) as "closedSchemas",
      'public' = any(current_schemas(false)) as "findsTables"`,
    [EXTENSIONS],
  );
  const { major, encoding, dateStyle, mayCreate, isReadOnly, extensions, closedSchemas, findsTables } = only(rows);
  const missing = EXTENSIONS.filter((name) => !extensions.includes(name));
  const problems = [
    major < OLDEST_MAJOR && failure(`PostgreSQL ${major} is too old.`, `Use ${OLDEST_MAJOR} or later.`),
    encoding !== 'UTF8' &&
      failure(`The database’s encoding is ${encoding}.`, 'Create it with ENCODING UTF8 TEMPLATE template0.'),
    !dateStyle.startsWith('ISO') &&
      failure(`With DateStyle ${dateStyle}, dates are misread.`, 'ALTER ROLE role SET datestyle = ISO.'),
    missing.length > 0 && failure(`PostgreSQL lacks ${missing.join(' and ')}.`, 'Install its contrib package.'),
    !mayCreate && failure('This role may not create tables.', 'Make it the owner: ALTER DATABASE name OWNER TO role.'),
    ...closedSchemas.map((name) =>
      failure(`This role may not use the extensions in ${name}.`, `GRANT USAGE ON SCHEMA ${name} TO role.`),
    ),
    !findsTables && failure('The schema public is off the search path.', 'ALTER ROLE role SET search_path = public.'),
    !(await hasRoom(pool)) && failure('The database’s disk is full, so forms fail.', 'Enlarge it, or make room on it.'),
    isReadOnly && failure('The database is read-only.', 'Point DATABASE_URL at the primary, and check its disk.'),
  ].filter((problem) => problem !== false);
  return problems.length > 0
    ? problems
    : [fine(`PostgreSQL ${major} answers ${place}, with ${EXTENSIONS.join(' and ')}.`)];
}

async function checkMigrations(pool: pg.Pool): Promise<Finding> {
  const known = knownMigrations().length;
  const applied = (await appliedMigrations(pool)).length;
  if (applied === known) return fine(`All ${known} migrations are applied.`);
  return applied < known
    ? warning(`${applied} of ${known} migrations are applied.`, 'Start Bastione, which applies the rest.')
    : failure('A newer release wrote this database.', 'Upgrade Bastione, or restore a backup made by this release.');
}

/** What can be said without opening the private cluster, if opening it would create or install something. */
async function checkUnopened({ dataDir }: Config): Promise<Finding[] | null> {
  const major = (await hasDataDirectory(dataDir)) ? await majorOfData(dataDir) : undefined;
  const isInstalled = Boolean(chooseBinaries(installedBinaries(), major));
  const install = 'Start Bastione on a terminal, which offers to install it.';
  if (major) return isInstalled ? null : [failure(`PostgreSQL ${major}, which wrote the data, is missing.`, install)];
  const unwritable = await whyUnwritable(dataDir);
  if (unwritable) return [failure(unwritable, 'Give it to this user, or change DATA_DIR.')];
  return [
    warning(`There is no database in ${dataDir} yet.`, 'Start Bastione once, restore a backup, or check DATA_DIR.'),
    ...(isInstalled ? [] : [warning('PostgreSQL is not installed.', install)]),
  ];
}

async function examine(config: Config): Promise<Examined> {
  const unopened = config.databaseUrl ? null : await checkUnopened(config).catch(blameDataDir);
  if (unopened) return { findings: unopened };
  return withDatabase(config, { create: false }, async ({ db, pool, url, clusterDirectory }) => {
    const server = await checkServer(pool, clusterDirectory ? `from ${clusterDirectory}` : 'at DATABASE_URL');
    const migrations = await checkMigrations(pool);
    const findings = [...server, ...checkEncryption(url), ...(await checkGrants(pool)), migrations];
    if (migrations.level !== 'ok') return { findings };
    return {
      findings: [...findings, ...(await checkCvs(db))],
      settings: await readSettings(db),
      invited: await countInvited(db, config),
      passkeys: await readTeamPasskeys(db, config),
      texts: await listPages({ db }),
      webhooks: await listWebhooks(db),
    };
  });
}

/** Also answers the settings, the team, its passkeys and the texts, when the database is in a state to give them. */
export function checkDatabase(config: Config): Promise<Examined> {
  const mend = config.databaseUrl
    ? 'Check that the server is up, and the host, user, password and database in DATABASE_URL.'
    : 'Check DATA_DIR, and run this as the user that runs the server.';
  return examine(config).catch((error: unknown) => ({
    findings: [
      error instanceof ConnectionError ? failure(error.problem, error.mend) : failure(describeFailure(error), mend),
    ],
  }));
}
