// What `npm run faults` and `npm run interop` share: each file is a scenario, and its findings are rows of one table.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Finding, timed } from './measures';

const SCENARIO_TIMEOUT_MINUTES = 10;

export function scenariosIn(directory: string, suffix: string): string[] {
  return readdirSync(directory)
    .filter((file) => file.endsWith(suffix))
    .map((file) => file.slice(0, -suffix.length))
    .sort();
}

export async function overrun(): Promise<never> {
  await sleep(SCENARIO_TIMEOUT_MINUTES * 60_000, undefined, { ref: false });
  throw new Error(`Still running after ${SCENARIO_TIMEOUT_MINUTES} minutes`);
}

export function crashed(error: unknown): Finding[] {
  console.error(error);
  return [{ promise: 'The scenario runs to its end', seen: String(error).split('\n')[0] ?? '', holds: false }];
}

async function rowsOf(names: string[], play: (name: string) => Promise<Finding[]>): Promise<string[]> {
  const rows = ['| Scenario | Promise | Seen | Result |', '|---|---|---|---|'];
  for (const name of names) {
    for (const { promise, seen, holds } of await play(name).catch(crashed)) {
      rows.push(`| \`${name}\` | ${promise} | ${seen} | ${holds ? 'held' : '**MISSED**'} |`);
      if (!holds) process.exitCode = 1;
    }
  }
  return rows;
}

/** Plays them in turn and prints the table. A missed promise sets the exit code. */
export async function playAll(
  names: string[],
  play: (name: string) => Promise<Finding[]>,
  preface = '',
): Promise<void> {
  // Exit handlers stop the servers, and a signal's default action would skip them.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const { result: rows, ms } = await timed(rowsOf(names, play));
  const machine = `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`;
  console.log(`\n${preface}${machine}; ${Math.round(ms / 1000)} s; load average ${loadavg()[1]?.toFixed(1)}.\n`);
  console.log(rows.join('\n'));
}
