import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { SetupError } from '../setup-error';
import { aptPlan, findOnPath, type InstallPlan, install, isRoot, type Report } from './programs';

export const OLDEST_MAJOR = 15;
const HOMEBREW_MAJOR = 17;

export type Binaries = {
  /** The folder that holds postgres, initdb, pg_dump and the rest. */
  directory: string;
  major: number;
};

/** Root's home is closed to the account that PostgreSQL runs as. */
const condaHome = (root: boolean): string => (root ? '/opt/bastione' : join(homedir(), '.local/share/bastione'));

function binFolders(parent: string, pattern: RegExp): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(parent, name, 'bin'));
}

/** Most packages keep the server off PATH, in a folder for each major version. */
export function installedBinaries(): Binaries[] {
  const onPath = findOnPath('initdb');
  const directories = new Set([
    ...binFolders('/usr/lib/postgresql', /^\d+$/),
    ...binFolders('/usr', /^pgsql-\d+$/),
    ...['/opt/homebrew/opt', '/usr/local/opt', '/home/linuxbrew/.linuxbrew/opt'].flatMap((parent) =>
      binFolders(parent, /^postgresql(@\d+)?$/),
    ),
    ...binFolders(condaHome(isRoot()), /^postgresql(-\d+)?$/),
    ...(onPath ? [dirname(realpathSync(onPath))] : []),
  ]);
  return [...directories].flatMap((directory) => {
    const { stdout } = spawnSync(join(directory, 'postgres'), ['--version'], { encoding: 'utf8' });
    const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1]);
    return major ? [{ directory, major }] : [];
  });
}

/** Existing data opens only with its own major version; new data takes the newest. */
export function chooseBinaries(installed: Binaries[], major?: number): Binaries | undefined {
  if (major) return installed.find((binaries) => binaries.major === major);
  return installed.filter((binaries) => binaries.major >= OLDEST_MAJOR).sort((a, b) => b.major - a.major)[0];
}

export function postgresPlan(
  machine: { root: boolean; has(program: string): boolean },
  major?: number,
): InstallPlan | undefined {
  const { root, has } = machine;
  const name = major ? `postgresql-${major}` : 'postgresql';
  const apt = has('apt-get') ? aptPlan(name, root) : undefined;
  if (apt && (root || has('sudo'))) return apt;
  if (!root && has('brew')) return [['brew', 'install', `postgresql@${major ?? HOMEBREW_MAJOR}`]];

  const conda = ['micromamba', 'mamba', 'conda'].find(has);
  if (!conda) return apt;
  const target = ['-p', join(condaHome(root), name), '--override-channels', '-c', 'conda-forge'];
  return [[conda, 'create', '-y', ...target, major ? `postgresql=${major}` : 'postgresql']];
}

/** Finds the machine's PostgreSQL, installing it when there is none. */
export async function requireBinaries(report: Report, major?: number): Promise<Binaries> {
  const found = chooseBinaries(installedBinaries(), major);
  if (found) return found;

  const what = major ? `PostgreSQL ${major}, which wrote this database,` : `PostgreSQL ${OLDEST_MAJOR} or later`;
  const plan = postgresPlan({ root: isRoot(), has: (program) => Boolean(findOnPath(program)) }, major);
  if (plan) await install(what, plan, report);

  const installed = chooseBinaries(installedBinaries(), major);
  if (installed) return installed;
  throw new SetupError(
    `${what} was not found. Install it from https://www.postgresql.org/download/ and put its bin folder on PATH, or set DATABASE_URL.`,
  );
}
