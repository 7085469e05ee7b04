import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MIB } from '@shared/rules/limits';
import type { Config } from '../../platform/config';
import { freeSpace } from '../../platform/disk';
import { SetupError } from '../../platform/setup-error';
import type { Bytes } from './format';
import { inMebibytes } from './messages';

const RESERVE_BYTES = 512 * MIB;
/** Of a disk too small to spare that. Both are below the mark at which the owners are warned of a low disk. */
const RESERVE_SHARE = 0.1;

/** For a path that isn't there yet, the disk that would hold it. */
const diskOf = (path: string): Promise<number> =>
  stat(path).then(
    ({ dev }) => dev,
    () => diskOf(dirname(path)),
  );

export async function isOnClusterDisk({ databaseUrl, dataDir }: Config, path: string): Promise<boolean> {
  return !databaseUrl && (await diskOf(path)) === (await diskOf(join(dataDir, 'postgres')));
}

/** How many bytes backups must leave free in this folder. A database in DATABASE_URL may be on any disk, this one too. */
export async function reserveIn(config: Config, folder: string): Promise<number> {
  if (!config.databaseUrl && !(await isOnClusterDisk(config, folder))) return 0;
  // A folder that can't be used is reported by whoever writes there.
  const { total } = await freeSpace(folder).catch(() => ({ total: 0 }));
  return Math.min(RESERVE_BYTES, total * RESERVE_SHARE);
}

/** Passes on what is being written to `path`, and stops before less than `reserve` would be free there. */
export async function* leavingRoom(bytes: Bytes, path: string, reserve: number): AsyncGenerator<Uint8Array> {
  let allowance = 0;
  for await (const chunk of bytes) {
    // The database writes meanwhile, so one look at the disk is good for only a few megabytes.
    if (chunk.length > allowance) allowance = Math.min((await freeSpace(dirname(path))).free - reserve, 4 * MIB);
    if (chunk.length > allowance) {
      throw new SetupError(
        `${path} was not written: the disk’s last ${inMebibytes(reserve)} are kept for the database. Free some space, or back up to another disk.`,
      );
    }
    allowance -= chunk.length;
    yield chunk;
  }
}
