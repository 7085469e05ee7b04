import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import {
  createDataDirectory,
  type DataDirectory,
  openDataDirectory,
  SUPERUSER,
} from '../../server/platform/cluster/data-directory';
import { runningPid, spawnPostmaster, stopPostmaster } from '../../server/platform/cluster/postmaster';
import { socketPath } from '../../server/platform/cluster/socket-path';
import { query } from '../../tests/support/scratch-cluster';
import { eventually } from './measures';

export type Postgres = Record<'start' | 'stop' | 'freeze' | 'thaw' | 'remove', () => Promise<void>> & { url: string };

function childrenOf(parent: number): number[] {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .flatMap(([pid, of]) => (pid && of === parent ? pid : []));
}

/** `prepare` changes the cluster's files before its first start, and must set `port` there. */
type Setup = { port: number; prepare?(data: DataDirectory): void };

/** A scratch server that syncs to disk and, unlike a private cluster, stays down when it is stopped. */
export async function startPostgres(directory: string, { port, prepare }: Setup = { port: 5432 }): Promise<Postgres> {
  await createDataDirectory(directory, () => {}, false);
  const data = await openDataDirectory(directory, console.error);
  const socket = await socketPath(data.path);
  const url = `postgresql://${SUPERUSER}@localhost:${port}/postgres?host=${socket.path}&sslmode=disable`;

  /** The parent comes first, so that a frozen one starts no child that the list would miss. */
  function signalAll(signal: NodeJS.Signals): void {
    const parent = runningPid(data);
    if (!parent) return;
    process.kill(parent, signal);
    for (const child of childrenOf(parent)) {
      try {
        process.kill(child, signal);
      } catch {
        // Its connection closed after the list was made.
      }
    }
  }

  function abandon(): void {
    signalAll('SIGCONT');
    signalAll('SIGQUIT');
    for (const path of [data.path, directory]) rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }

  async function start(): Promise<void> {
    await spawnPostmaster(data, true);
    const answers = (): Promise<boolean> => query(url, 'select 1').then(Boolean, () => false);
    if (!(await eventually(answers))) throw new Error('PostgreSQL did not start');
  }

  process.once('exit', abandon);
  prepare?.(data);
  await start();
  return {
    url,
    start,
    stop: () => stopPostmaster(data),
    freeze: async () => signalAll('SIGSTOP'),
    thaw: async () => signalAll('SIGCONT'),
    async remove() {
      process.off('exit', abandon);
      abandon();
      await socket.remove();
    },
  };
}
