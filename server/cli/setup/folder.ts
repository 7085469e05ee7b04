import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../platform/setup-error';
import { decodeText } from '../../platform/text-encoding';

const MODES = { '.env': 0o600, 'bastione.service': 0o644, Caddyfile: 0o644 };
type Name = keyof typeof MODES;
const NAMES = Object.keys(MODES) as Name[];

function ifAbsent<Fallback>(fallback: Fallback): (error: NodeJS.ErrnoException) => Fallback {
  return ({ code, message }) => {
    if (code === 'ENOENT') return fallback;
    throw new SetupError(`The folder in --out cannot be used: ${message}`);
  };
}

export async function existingFiles(folder: string): Promise<Name[]> {
  const present = await fs.readdir(folder).catch(ifAbsent<string[]>([]));
  return NAMES.filter((name) => present.includes(name));
}

export function readOld(folder: string, name: Name): Promise<string> {
  return fs.readFile(join(folder, name)).then(decodeText, ifAbsent(''));
}

/**
 * Writes all three aside before moving any in, so that a full disk leaves the old ones whole. Moving also replaces a
 * link instead of writing through it, and never leaves secrets in a file that others could already read.
 */
export async function writeFiles(folder: string, replace: Name[], files: Record<Name, string>): Promise<void> {
  const appeared = (await existingFiles(folder)).find((name) => !replace.includes(name));
  if (appeared) throw new SetupError(`${appeared} has appeared in ${folder} meanwhile. Nothing was written.`);
  let drafts: string | undefined;
  try {
    await fs.mkdir(folder, { recursive: true });
    drafts = await fs.mkdtemp(join(folder, '.setup-'));
    for (const name of NAMES) {
      await fs.writeFile(join(drafts, name), files[name], { mode: MODES[name], flush: true });
      // A service that could read its .env must still be able to after root has updated it.
      const old = process.getuid?.() === 0 && (await fs.stat(join(folder, name)).catch(ifAbsent(null)));
      if (old) await fs.chown(join(drafts, name), old.uid, old.gid);
    }
    for (const name of NAMES) await fs.rename(join(drafts, name), join(folder, name));
  } catch (error) {
    throw new SetupError(`The files cannot be written to ${folder}: ${(error as Error).message}`);
  } finally {
    if (drafts) await fs.rm(drafts, { recursive: true, force: true });
  }
}
