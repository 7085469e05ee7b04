import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SetupError } from '../setup-error';
import { type Account, accountForNewCluster, canEnter, ownerOf, POSTGRES_ENV } from './account';
import { type Binaries, requireBinaries } from './binaries';
import type { Report } from './programs';

export const SUPERUSER = 'bastione';
const SYSTEM_FOLDER = '/var/lib/bastione';

// These live in the cluster's own file, so that they also hold when someone starts it with pg_ctl.
const SETTINGS = `
# No network. The one socket is in this folder, which only its owner can enter.
listen_addresses = ''
port = 5432
unix_socket_directories = '.'
unix_socket_permissions = 0700
# Statement errors quote what visitors typed, so they stay out of the log.
log_min_messages = log
log_min_error_statement = panic
log_checkpoints = off
timezone = 'UTC'
`;

export type DataDirectory = {
  path: string;
  account: Account;
  binaries: Binaries;
};

const clusterPath = (dataDir: string): string => join(dataDir, 'postgres');

/** True for a broken link too: a database on a missing disk must not be replaced by an empty one. */
export async function hasDataDirectory(dataDir: string): Promise<boolean> {
  return (await fs.readdir(dataDir).catch(absentIsEmpty)).includes('postgres');
}

function absentIsEmpty(error: NodeJS.ErrnoException): string[] {
  if (error.code === 'ENOENT') return [];
  throw error;
}

/** The version of PostgreSQL that wrote the cluster. */
export async function majorOfData(dataDir: string): Promise<number> {
  return Number(await fs.readFile(join(clusterPath(dataDir), 'PG_VERSION'), 'utf8'));
}

export async function openDataDirectory(dataDir: string, report: Report): Promise<DataDirectory> {
  const path = await fs.realpath(clusterPath(dataDir));
  const account = ownerOf(path);
  return { path, account, binaries: await requireBinaries(report, await majorOfData(dataDir)) };
}

async function initdb({ path, account, binaries }: DataDirectory, durable: boolean): Promise<void> {
  // Under the plain C locale, a search for "niccolò" would miss "NICCOLÒ".
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const args = [`--username=${SUPERUSER}`, '--encoding=UTF8', `--locale=${locale}`, '--lc-messages=C'];
  args.push('--auth-local=trust', '--auth-host=reject', ...(durable ? ['--data-checksums'] : ['--no-sync']), path);
  await promisify(execFile)(join(binaries.directory, 'initdb'), args, {
    ...account,
    cwd: '/',
    env: POSTGRES_ENV,
  }).catch((error: Error & { stderr?: string }) => {
    throw new SetupError(`Creating the database failed: ${error.stderr?.trim().split('\n')[0] || error.message}`);
  });
  await fs.appendFile(join(path, 'postgresql.conf'), SETTINGS);
}

/** Builds the cluster aside and then moves it in, so that a crash or a second start never meets half of one. */
export async function createDataDirectory(dataDir: string, report: Report, durable: boolean): Promise<void> {
  const binaries = await requireBinaries(report);
  const account = accountForNewCluster();
  report('Creating the database…');

  await fs.mkdir(dataDir, { recursive: true });
  // An empty folder is ours to set up: others may at most pass through it.
  if ((await fs.readdir(dataDir)).length === 0) await fs.chmod(dataDir, account ? 0o711 : 0o700);

  const reachable = !account || canEnter(account, dataDir);
  if (!reachable) {
    await fs.mkdir(SYSTEM_FOLDER, { recursive: true });
    await fs.chmod(SYSTEM_FOLDER, 0o711);
  }
  const path = await fs.mkdtemp(join(reachable ? dataDir : SYSTEM_FOLDER, 'postgres-'));
  try {
    if (account) await fs.chown(path, account.uid, account.gid);
    await initdb({ path, account, binaries }, durable);
    await (reachable ? fs.rename : fs.symlink)(path, clusterPath(dataDir));
    if (!reachable) report(`PostgreSQL cannot run as root, nor reach ${dataDir} otherwise: its files are in ${path}.`);
  } catch (error) {
    await fs.rm(path, { recursive: true, force: true });
    const anotherStartWon = existsSync(clusterPath(dataDir));
    if (!anotherStartWon) throw error;
  }
}
