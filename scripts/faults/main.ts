import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { type Finding, timed } from './measures';
import type { Scenario } from './scenario';
import { SeededDice } from './seeded-dice';
import { withStage } from './stage';

const SUFFIX = '.fault.ts';
const SCENARIO_TIMEOUT_MINUTES = 10;

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();

async function overrun(): Promise<never> {
  await sleep(SCENARIO_TIMEOUT_MINUTES * 60_000, undefined, { ref: false });
  throw new Error(`Still running after ${SCENARIO_TIMEOUT_MINUTES} minutes`);
}

async function play(name: string, seed: string): Promise<Finding[]> {
  const { scenario }: { scenario: Scenario } = await import(`./${name}${SUFFIX}`);
  console.error(`${name}: ${scenario.description}…`);
  try {
    return await withStage((stage) => Promise.race([scenario.run(stage, new SeededDice(seed)), overrun()]));
  } catch (error) {
    console.error(error);
    return [{ promise: 'The scenario runs to its end', seen: String(error).split('\n')[0] ?? '', holds: false }];
  }
}

async function playAll(chosen: string[], seed: string): Promise<string[]> {
  const rows = ['| Scenario | Promise | Seen | Result |', '|---|---|---|---|'];
  for (const name of chosen) {
    for (const { promise, seen, holds } of await play(name, seed)) {
      rows.push(`| \`${name}\` | ${promise} | ${seen} | ${holds ? 'held' : '**MISSED**'} |`);
      if (!holds) process.exitCode = 1;
    }
  }
  return rows;
}

// Exit handlers stop the servers, and a signal's default action would skip them.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

await new Command('npm run faults --')
  .description('Puts the production build through faults, on scratch servers, and prints what held as a table.')
  .addArgument(new Argument('[scenarios...]', 'the ones to run; all by default').choices(names))
  .option('--seed <text>', 'decides the inputs and the moments of the faults', '1')
  .showHelpAfterError()
  .action(async (chosen: string[], { seed }: { seed: string }) => {
    const { result: rows, ms } = await timed(playAll(chosen.length > 0 ? chosen : names, seed));
    const machine = `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`;
    console.log(`\nSeed ${seed}; ${machine}; ${Math.round(ms / 1000)} s; load average ${loadavg()[1]?.toFixed(1)}.\n`);
    console.log(rows.join('\n'));
  })
  .parseAsync();
process.exit();
