import * as fs from 'node:fs/promises';
import { dirname } from 'node:path';

/** The folder itself or, while it doesn't exist, the one that it would be made in. */
async function nearestExisting(folder: string): Promise<string> {
  const exists = await fs.stat(folder).catch(() => null);
  return exists ? folder : nearestExisting(dirname(folder));
}

export async function whyUnwritable(folder: string): Promise<string | null> {
  const nearest = await nearestExisting(folder);
  if (!(await fs.stat(nearest)).isDirectory()) return `${nearest} is not a folder.`;
  return fs.access(nearest, fs.constants.W_OK).then(
    () => null,
    () => `This user may not write in ${nearest}.`,
  );
}
