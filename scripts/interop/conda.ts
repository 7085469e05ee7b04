import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from '../../server/platform/cluster/programs';

/** The path of a program that Debian lacks: the machine's own, or else conda-forge's, installed once in a cache. */
export async function condaProgram(condaPackage: string, program: string): Promise<string> {
  const prefix = join(homedir(), '.cache', 'bastione-interop', condaPackage);
  const path = findOnPath(program) ?? join(prefix, 'bin', program);
  if (existsSync(path)) return path;
  if (!findOnPath('micromamba')) throw new Error(`Put ${program} on the PATH, or micromamba to install it with`);
  console.error(`Installing ${condaPackage} from conda-forge…`);
  await promisify(execFile)('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', condaPackage]);
  return path;
}
