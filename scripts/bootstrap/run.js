import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs one set-up step, and exits if it fails. It writes to standard error: standard output is the command's.
 * @param {string} title
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function runStep(title, [program = '', ...args], env = {}) {
  console.error(`${title}…`);
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error(`${title} failed${error ? `: ${error.message}` : ''}.`);
  process.exit(status ?? 1);
}
