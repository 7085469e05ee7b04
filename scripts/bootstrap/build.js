import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';
import { ROOT, runStep } from './run.js';

const COMMON_INPUTS = ['shared', 'package.json', 'package-lock.json', 'tsconfig.json'];

const TARGETS = {
  server: {
    title: 'Building the server',
    config: 'scripts/server.vite.config.ts',
    inputs: ['server'],
    outputs: ['dist/server'],
  },
  client: {
    title: 'Building the site',
    config: 'vite.config.ts',
    inputs: ['client', 'scripts/precompress.ts', 'tailwind.config.ts'],
    outputs: ['dist/client', 'dist/render'],
  },
};

/** @typedef {keyof typeof TARGETS} Target */

/** @type {(target: Target) => string} */
const stampPath = (target) => join(ROOT, 'dist', `.${target}-sources`);

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && !/\.test\.tsx?$/.test(path) ? [path] : [];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * By content, since a checkout or a copy changes file times without changing anything.
 * @param {Target} target
 * @returns {string}
 */
function fingerprint(target) {
  const { config, inputs } = TARGETS[target];
  const hash = createHash('sha1');
  for (const file of [config, ...inputs, ...COMMON_INPUTS].flatMap(filesUnder).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {Target[]} targets
 * @returns {Target[]}
 */
export function staleTargets(targets) {
  return targets.filter((target) => {
    const built =
      existsSync(stampPath(target)) && TARGETS[target].outputs.every((path) => existsSync(join(ROOT, path)));
    return !built || readFileSync(stampPath(target), 'utf8') !== fingerprint(target);
  });
}

/**
 * @param {Target} target
 * @returns {void}
 */
function buildTarget(target) {
  const { title, config } = TARGETS[target];
  const sources = fingerprint(target);
  // An interrupted build must not pass for a finished one.
  rmSync(stampPath(target), { force: true });
  const vite = [process.execPath, 'node_modules/vite/bin/vite.js', 'build', '--config', config, '--logLevel', 'warn'];
  runStep(title, vite, { NODE_ENV: 'production' });
  writeFileSync(stampPath(target), sources);
}

/**
 * Builds those targets that are still stale when this process gets its turn.
 * @param {Target[]} targets
 * @returns {void}
 */
export function build(targets) {
  if (targets.length > 0) withLock(join(ROOT, 'dist/.lock'), () => staleTargets(targets).forEach(buildTarget));
}
