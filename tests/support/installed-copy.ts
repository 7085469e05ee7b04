import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../server/platform/paths';

export const NOBODY = { uid: 65534, gid: 65534 };

/**
 * Copies Node, what the package ships and its run-time dependencies to a folder that any user can read, as the checkout
 * may be in a closed home. Answers the command that runs it.
 */
export function installCopy(folder: string): string[] {
  const read = (name: string) => JSON.parse(readFileSync(join(PACKAGE_ROOT, name), 'utf8'));
  const dependencies = Object.entries<{ dev?: boolean }>(read('package-lock.json').packages)
    .filter(([path, { dev }]) => path.lastIndexOf('node_modules/') === 0 && !dev)
    .map(([path]) => path);
  const { files, bin } = read('package.json');

  for (const path of ['package.json', ...files, ...dependencies]) {
    if (!existsSync(join(PACKAGE_ROOT, path))) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    execFileSync('cp', ['-R', join(PACKAGE_ROOT, path), join(folder, path)]);
  }
  // A Node that links to libraries beside it cannot be moved, so it is copied only when the other user can't reach it.
  const isOutOfReach = process.getuid?.() === 0 && spawnSync(process.execPath, ['-v'], NOBODY).status !== 0;
  const node = isOutOfReach ? join(folder, 'node') : process.execPath;
  if (node !== process.execPath) execFileSync('cp', [process.execPath, node]);
  execFileSync('chmod', ['-R', 'a+rX', folder]);
  return [node, join(folder, bin.bastione)];
}
