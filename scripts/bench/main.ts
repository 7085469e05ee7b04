import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import type { Benchmark } from './benchmark';

const SUFFIX = '.bench.ts';

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

const benchmarks = new Map<string, Benchmark>();
for (const file of readdirSync(import.meta.dirname).sort()) {
  if (file.endsWith(SUFFIX)) benchmarks.set(file.slice(0, -SUFFIX.length), (await import(`./${file}`)).benchmark);
}

async function run(name: string, benchmark: Benchmark, options: Record<string, number>): Promise<void> {
  console.log(`\n${name}: ${benchmark.description}`);
  await benchmark.run(options);
}

const program = new Command('npm run bench --')
  .description('Runs one benchmark, or with no name all of them, each beside its baseline.')
  .hook('preAction', () => console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`))
  .showHelpAfterError()
  .action(async () => {
    for (const [name, benchmark] of benchmarks) {
      const defaults = Object.entries(benchmark.options).map(([option, { value }]) => [option, value]);
      await run(name, benchmark, Object.fromEntries(defaults));
    }
  });

for (const [name, benchmark] of benchmarks) {
  const command = program.command(name).description(benchmark.description);
  for (const [option, { help, value }] of Object.entries(benchmark.options)) {
    command.option(`--${option} <number>`, help, positiveNumber, value);
  }
  command.action((options) => run(name, benchmark, options));
}

await program.parseAsync();
