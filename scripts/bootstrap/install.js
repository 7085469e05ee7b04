import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, runStep } from './run.js';
import { removeShrinkwrap } from './shrinkwrap.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Installs unless npm's own record of node_modules, which it writes last, matches the lock file.
 * @param {{ development: boolean }} needs
 * @returns {void}
 */
export function ensureInstalled({ development }) {
  const installed = packagesIn('node_modules/.package-lock.json');
  const complete = Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    const needed = path !== '' && !wanted.optional && (development || !(wanted.dev || wanted.devOptional));
    return !needed || installed[path]?.version === wanted.version;
  });
  if (complete) return;
  // An interrupted `npm pack` leaves one behind.
  removeShrinkwrap();
  // Under NODE_ENV=production npm would leave out the build tools, and under `npm run -s` it would hide its errors.
  const flags = ['--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // `npm install -g` and `npm pack --dry-run` hand their options down to us.
  runStep('Installing dependencies', ['npm', 'ci', ...flags, '--global=false', '--dry-run=false']);
}

/**
 * npm runs `prepare` before it packs this folder or installs it elsewhere, which needs a build, and also after it fills
 * this folder's own node_modules, which does not.
 * @returns {boolean}
 */
export function isInstallingHere() {
  const { npm_command: command = '', npm_config_global: global, npm_config_local_prefix: project = '' } = process.env;
  return !['pack', 'publish', 'link'].includes(command) && global !== 'true' && resolve(project) === resolve(ROOT);
}
