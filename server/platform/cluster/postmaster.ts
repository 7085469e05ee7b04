import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { POSTGRES_ENV } from './account';
import type { DataDirectory } from './data-directory';

const LOCK_FILES = ['postmaster.pid', '.s.PGSQL.5432.lock'];
const THROWAWAY_SETTINGS = ['fsync=off', 'synchronous_commit=off', 'full_page_writes=off', 'max_connections=300'];

export const logPath = (data: DataDirectory): string => join(data.path, 'server.log');

function readIfPresent(path: string): string {
  try {
    return fs.readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

const recordedPid = (data: DataDirectory): number =>
  Number.parseInt(readIfPresent(join(data.path, 'postmaster.pid')), 10);

/** After a reboot the recorded id may be another program's, and in a container a killed server may stay a zombie. */
function isPostmaster(pid: number, data: DataDirectory): boolean {
  if (process.platform !== 'linux') {
    return /postgres/.test(spawnSync('ps', ['-p', String(pid), '-o', 'comm='], { encoding: 'utf8' }).stdout);
  }
  if (!/^\d+ \((postgres|postmaster)\) [^Z]/.test(readIfPresent(`/proc/${pid}/stat`))) return false;
  try {
    // A copied folder records the server of its original.
    return fs.readlinkSync(`/proc/${pid}/cwd`) === data.path;
  } catch {
    // Root in a container may not look into another user's process, so the name has to do.
    return true;
  }
}

export function runningPid(data: DataDirectory): number | undefined {
  const pid = recordedPid(data);
  return pid > 0 && isPostmaster(pid, data) ? pid : undefined;
}

/** Starts the server in its own session, so that Ctrl-C reaches it only after the app has finished its requests. */
export async function spawnPostmaster(data: DataDirectory, durable: boolean): Promise<{ exited(): boolean }> {
  const pid = recordedPid(data);
  if (pid > 0 && !isPostmaster(pid, data)) {
    for (const name of LOCK_FILES) fs.rmSync(join(data.path, name), { force: true });
  }

  const { O_APPEND, O_CREAT, O_NOFOLLOW, O_WRONLY } = fs.constants;
  const log = fs.openSync(logPath(data), O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW, 0o600);
  try {
    if (data.account) fs.fchownSync(log, data.account.uid, data.account.gid);
    const settings = durable ? [] : THROWAWAY_SETTINGS.flatMap((setting) => ['-c', setting]);
    const child = spawn(join(data.binaries.directory, 'postgres'), ['-D', data.path, ...settings], {
      ...data.account,
      cwd: '/',
      env: POSTGRES_ENV,
      detached: true,
      stdio: ['ignore', log, log],
    });
    child.unref();
    await once(child, 'spawn');
    return { exited: () => child.exitCode !== null || child.signalCode !== null };
  } finally {
    fs.closeSync(log);
  }
}

export async function stopPostmaster(data: DataDirectory): Promise<void> {
  const pid = runningPid(data);
  if (!pid) return;
  process.kill(pid, 'SIGINT');
  while (runningPid(data) === pid) await sleep(10);
}

export function lastComplaint(data: DataDirectory): string | undefined {
  return readIfPresent(logPath(data))
    .match(/(?<=(FATAL|PANIC): +)\S.*/g)
    ?.at(-1);
}
