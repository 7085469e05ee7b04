import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

/** In bytes. `free` is what an ordinary user, as PostgreSQL's is, can still write. */
export type Space = { free: number; total: number };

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
