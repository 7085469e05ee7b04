import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../server/platform/paths';
import { EMPTY_DNS } from './dns';

export const BUILT_CLI = join(PACKAGE_ROOT, 'dist/server/main.js');
export const READY = /Bastione is running at[\s\S]*Database .*\n/;

export type Env = Record<string, string | undefined>;
export type Outcome = { code: number | null; stdout: string; stderr: string };

export type Running = {
  child: ChildProcess;
  /** Both streams so far. */
  output(): string;
  /** Rejects, with the output, if the process ends first. */
  waitFor(pattern: RegExp): Promise<void>;
  finished: Promise<Outcome>;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
};

export type RunningServer = Running & { url: string; port: number; env: Env };

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs away from the developer's own environment and .env, which could name a real database, mail server or resolver. */
export function run([program = '', ...args]: string[], env: Env = {}, options: SpawnOptions = {}): Running {
  const child = spawn(program, args, {
    cwd: '/',
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...EMPTY_DNS, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      seen[name] += text;
      child.emit('output');
    });
  }
  const output = (): string => seen.stderr + seen.stdout;
  const abandon = (): boolean => child.kill();
  process.once('exit', abandon);
  const finished = once(child, 'close').then(([code]) => {
    process.off('exit', abandon);
    return { code, ...seen };
  });

  return {
    child,
    output,
    finished,
    async waitFor(pattern) {
      while (!pattern.test(output())) {
        const ended = await Promise.race([once(child, 'output').then(() => false), finished]);
        if (ended && !pattern.test(output())) throw new Error(`Ended without printing ${pattern}:\n${output()}`);
      }
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return finished;
    },
  };
}

/** A command of the production build. */
export function cli(args: string[], env: Env = {}, options?: SpawnOptions): Running {
  return run([process.execPath, BUILT_CLI, ...args], env, options);
}

/** The production build, serving on a free port unless `env` names one. Give it DATABASE_URL or DATA_DIR. */
export async function startServer(given: Env, options?: SpawnOptions): Promise<RunningServer> {
  const port = Number(given.PORT ?? (await freePort()));
  const env = { ...given, PORT: String(port) };
  const running = cli(['start'], env, options);
  await running.waitFor(READY);
  return { ...running, env, port, url: `http://localhost:${port}` };
}
