import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../platform/config';
import { SetupError } from '../../platform/setup-error';

type Destination = 'folder' | 'store';

const FILES = { folder: 'backup-failure.txt', store: 'backup-copy-failure.txt' };

// Beside the cluster and not in it: a restore must not bring back the state of another day's backups.
const pathOf = ({ dataDir }: Config, destination: Destination): string => join(dataDir, FILES[destination]);

async function record(path: string, reason: string, now: Date): Promise<void> {
  await fs.mkdir(join(path, '..'), { recursive: true, mode: 0o700 });
  await fs.writeFile(path, reason, { mode: 0o600 }).finally(() => fs.utimes(path, now, now));
}

/** Runs `work`, and remembers why it failed until it next succeeds. Answers the error rather than throwing it. */
export async function recording<Result>(
  config: Config,
  destination: Destination,
  { now, signal }: { now: Date; signal?: AbortSignal },
  work: () => Promise<Result>,
): Promise<Result | Error> {
  const path = pathOf(config, destination);
  try {
    const result = await work();
    await fs.rm(path, { force: true }).catch(() => {});
    return result;
  } catch (error) {
    if (signal?.aborted) throw error;
    const reason = error instanceof SetupError ? error.message : 'The server’s log has the cause.';
    // If not even this can be written, the backup will show as overdue.
    await record(path, reason, now).catch(() => {});
    return error as Error;
  }
}

/** A failure older than the last backup has been made good, perhaps by another machine. */
export async function readFailure(
  config: Config,
  destination: Destination,
  lastAt: Date | null,
): Promise<string | null> {
  const path = pathOf(config, destination);
  const stats = await fs.stat(path).catch(() => null);
  if (!stats || (lastAt && stats.mtime < lastAt)) return null;
  const reason = await fs.readFile(path, 'utf8').catch(() => null);
  return reason === '' ? `The disk of ${config.dataDir} was full.` : reason;
}
