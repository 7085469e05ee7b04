import { existsSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { aptPlan, findOnPath, install, isRoot } from '../../server/platform/cluster/programs';
import type { Finding } from '../faults/measures';
import { overrun, playAll, scenariosIn } from '../faults/runner';
import type { Check } from './check';

const SUFFIX = '.interop.ts';
const names = scenariosIn(import.meta.dirname, SUFFIX);

async function play(name: string): Promise<Finding[]> {
  const { check }: { check: Check } = await import(`./${name}${SUFFIX}`);
  for (const [debianPackage, file] of Object.entries(check.needs)) {
    if (existsSync(file)) continue;
    if (!findOnPath('apt-get')) throw new Error(`${name} needs Debian's ${debianPackage}, and there is no apt here`);
    await install(debianPackage, aptPlan(debianPackage, isRoot()), console.error);
  }
  console.error(`${name}: ${check.description}…`);
  return Promise.race([check.run(), overrun()]);
}

await new Command('npm run interop --')
  .description('Tries the production build against real outside programs on loopback, and prints what held as a table.')
  .addArgument(new Argument('[programs...]', 'the ones to try; all by default').choices(names))
  .showHelpAfterError()
  .action((chosen: string[]) => playAll(chosen.length > 0 ? chosen : names, play))
  .parseAsync();
process.exit();
