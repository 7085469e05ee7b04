import { lutimes, mkdtemp, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';

// A socket's address holds about 100 bytes, 14 of them the file's name, and clients split it at commas.
const USABLE = /^[\w./-]{1,85}$/;
const HOUR = 3_600_000;

/** A name for the folder that a client can connect through: the folder itself, or a short private link to it. */
export async function socketPath(directory: string): Promise<{ path: string; remove(): Promise<void> }> {
  if (USABLE.test(directory)) return { path: directory, remove: async () => {} };

  // TMPDIR can itself be too long.
  const folder = await mkdtemp('/tmp/bastione-socket-');
  const path = join(folder, 'db');
  await symlink(directory, path);
  // Systems sweep from /tmp what has not been touched for some days.
  const touching = setInterval(() => lutimes(path, new Date(), new Date()).catch(() => {}), HOUR).unref();
  return {
    path,
    async remove() {
      clearInterval(touching);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
