import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

const SHRINKWRAP = join(ROOT, 'npm-shrinkwrap.json');

/**
 * @typedef {object} Entry
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 */

/**
 * Where Node would find `name` from the package at `from`.
 * @param {Record<string, Entry>} packages
 * @param {string} from
 * @param {string} name
 * @returns {string | undefined}
 */
function locate(packages, from, name) {
  const path = `${from && `${from}/`}node_modules/${name}`;
  if (path in packages) return path;
  return from ? locate(packages, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))), name) : undefined;
}

/**
 * The lock file's entries that the server needs. npm's own `dev` marks won't do: they keep a development tool, such as
 * TypeScript, that some dependency names as an optional peer.
 * @param {Record<string, Entry>} packages
 * @returns {Record<string, Entry>}
 */
function runTimePackages(packages) {
  const needed = new Set(['']);
  for (const path of needed) {
    const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta } = packages[path] ?? {};
    const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta?.[name]?.optional);
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
      needed.add(locate(packages, path, name) ?? '');
    }
  }
  return Object.fromEntries(Object.entries(packages).filter(([path]) => needed.has(path)));
}

/**
 * npm never packs package-lock.json, so this is how a package carries the versions that were tested.
 * @returns {void}
 */
export function writeShrinkwrap() {
  const lock = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  delete lock.packages[''].devDependencies;
  writeFileSync(SHRINKWRAP, `${JSON.stringify({ ...lock, packages: runTimePackages(lock.packages) }, null, 2)}\n`);
}

/**
 * In a checkout, npm would take it in place of package-lock.json.
 * @returns {void}
 */
export function removeShrinkwrap() {
  rmSync(SHRINKWRAP, { force: true });
}
