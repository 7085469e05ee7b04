import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * For `npm install -g git+…`, npm runs a second npm in a temporary clone. That one inherits `-g`, so it swaps the folder
 * that the first is about to fill for a link to the clone, which is then deleted. This puts the folder back.
 *
 * The swap would also destroy the dependencies being unpacked there. npm holds those back until a package that bundles
 * any has been unpacked, which is the only reason for `bundleDependencies` in package.json.
 * @returns {void}
 */
export function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix } = process.env;
  if (!isInClone || !prefix) return;
  const target = join(prefix, 'lib/node_modules/bastione');
  if (!existsSync(target) || !lstatSync(target).isSymbolicLink() || realpathSync(target) !== realpathSync(ROOT)) return;
  unlinkSync(target);
  mkdirSync(target);
}
