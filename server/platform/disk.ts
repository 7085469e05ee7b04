import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Space } from '@shared/rules/disk';

/** Of the disk that holds this path, or that would hold it once it is made. */
export async function freeSpace(path: string): Promise<Space> {
  try {
    const { bavail, blocks, bsize } = await statfs(path);
    return { free: bavail * bsize, total: blocks * bsize };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    return freeSpace(dirname(path));
  }
}
