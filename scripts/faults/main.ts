import { Argument, Command } from 'commander';
import type { Finding } from './measures';
import { overrun, playAll, scenariosIn } from './runner';
import type { Scenario } from './scenario';
import { SeededDice } from './seeded-dice';
import { withStage } from './stage';

const SUFFIX = '.fault.ts';
const names = scenariosIn(import.meta.dirname, SUFFIX);

async function play(name: string, seed: string): Promise<Finding[]> {
  const { scenario }: { scenario: Scenario } = await import(`./${name}${SUFFIX}`);
  console.error(`${name}: ${scenario.description}…`);
  return withStage((stage) => Promise.race([scenario.run(stage, new SeededDice(seed)), overrun()]));
}

await new Command('npm run faults --')
  .description('Puts the production build through faults, on scratch servers, and prints what held as a table.')
  .addArgument(new Argument('[scenarios...]', 'the ones to run; all by default').choices(names))
  .option('--seed <text>', 'decides the inputs and the moments of the faults', '1')
  .showHelpAfterError()
  .action((chosen: string[], { seed }: { seed: string }) =>
    playAll(chosen.length > 0 ? chosen : names, (name) => play(name, seed), `Seed ${seed}; `),
  )
  .parseAsync();
process.exit();
