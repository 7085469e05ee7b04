import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { SetupError } from '../setup-error';
import { isRoot } from './programs';

/** Who PostgreSQL runs as, in the shape that `spawn` takes. Undefined means the present user. */
export type Account = { uid: number; gid: number } | undefined;

/** PostgreSQL's programs get none of our secrets, and no stray PG* variable. */
export const POSTGRES_ENV = { PATH: '/usr/bin:/bin', LC_ALL: 'C' };

function lookUp(name: string): Account {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout));
  return uid && gid ? { uid, gid } : undefined;
}

/** PostgreSQL refuses to run as root, and `nobody` would share the data with every other service that uses it. */
export function accountForNewCluster(): Account {
  if (!isRoot()) return undefined;
  const existing = lookUp('postgres') ?? lookUp('bastione');
  if (existing) return existing;

  spawnSync('useradd', ['--system', '--user-group', '--no-create-home', 'bastione']);
  const created = lookUp('bastione');
  if (created) return created;
  throw new SetupError('PostgreSQL cannot run as root. Start as an ordinary user, or create a user named "bastione".');
}

export function ownerOf(directory: string): Account {
  const { uid, gid } = statSync(directory);
  if (uid === 0) {
    throw new SetupError(`${directory} belongs to root, and PostgreSQL cannot run as root. Give it to another user.`);
  }
  if (isRoot()) return { uid, gid };
  if (uid === process.getuid?.()) return undefined;
  throw new SetupError(`${directory} belongs to another user. Run as the one who created it, or change DATA_DIR.`);
}

export function canEnter(account: Account, directory: string): boolean {
  return spawnSync('/bin/sh', ['-c', 'cd "$1"', 'sh', directory], { ...account, cwd: '/' }).status === 0;
}
