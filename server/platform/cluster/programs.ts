import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import { SetupError } from '../setup-error';

/** Shows one line of progress to the person who ran the command. */
export type Report = (line: string) => void;

/** The commands that install something with one package manager. */
export type InstallPlan = string[][];

export type Installer = {
  interactive: boolean;
  root: boolean;
  confirm(question: string): Promise<boolean>;
  run(command: string[]): Promise<boolean>;
};

export const isRoot = (): boolean => process.getuid?.() === 0;

export function findOnPath(name: string): string | undefined {
  const { stdout } = spawnSync('/bin/sh', ['-c', 'command -v "$1"', 'sh', name], { encoding: 'utf8' });
  return stdout?.trim() || undefined;
}

export function aptPlan(name: string, root: boolean): InstallPlan {
  const sudo = root ? [] : ['sudo'];
  return [
    [...sudo, 'apt-get', 'update'],
    [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', '--no-install-recommends', name],
  ];
}

const thisMachine: Installer = {
  interactive: Boolean(process.stdin.isTTY && process.stderr.isTTY),
  root: isRoot(),
  async confirm(question) {
    const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
    // The server handles Ctrl-C itself, so here it has to mean "no".
    process.once('SIGINT', () => prompt.close());
    const answer = await Promise.race([prompt.question(`${question} [y/N] `), once(prompt, 'close').then(() => '')]);
    prompt.close();
    return /^(y|yes|s|si|sì)$/i.test(answer.trim());
  },
  async run([program = '', ...args]) {
    const child = spawn(program, args, { stdio: ['inherit', 2, 2] });
    const [code] = await once(child, 'exit').catch(() => [1]);
    return code === 0;
  },
};

/** Asks first on a terminal. With none, only root installs unasked, as in a container; others are told what to run. */
export async function install(
  what: string,
  plan: InstallPlan,
  report: Report,
  installer: Installer = thisMachine,
): Promise<void> {
  const commandLine = plan.map((command) => command.join(' ')).join(' && ');
  const allowed = installer.interactive
    ? await installer.confirm(`${what} is not installed. Run "${commandLine}" now?`)
    : installer.root;
  if (!allowed) throw new SetupError(`${what} is not installed. Install it with: ${commandLine}`);

  report(`Installing ${what}…`);
  for (const command of plan) {
    if (!(await installer.run(command))) {
      throw new SetupError(`Installing ${what} failed. Mend the error above, then run: ${commandLine}`);
    }
  }
}
