import { build, staleTargets } from '../../scripts/bootstrap/build.js';

/** Brings the production build up to date, so that one file can be run alone without testing old code. */
export function ensureBuilt(): void {
  build(staleTargets(['server', 'client']));
}
