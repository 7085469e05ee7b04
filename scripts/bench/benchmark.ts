import { readFileSync } from 'node:fs';
import { cli, type Env, type RunningServer, startServer } from '../../tests/support/cli';
import { startScratchCluster } from '../../tests/support/scratch-cluster';

/** What each `NAME.bench.ts` exports as `benchmark`. Options are numbers with one-word names, given as `--name 5`. */
export type Benchmark<Option extends string = string> = {
  description: string;
  options: Record<Option, { help: string; value: number }>;
  run(options: Record<Option, number>): Promise<void>;
};

type Result = {
  label: string;
  value: number;
  unit: string;
  /** The same work without our code, measured in the same run. */
  baselines: Record<string, number>;
  target?: { atMost: number } | { atLeast: number };
};

/** Runs `work` against the production build, on a scratch cluster that syncs to disk as a real one does. */
export async function withApp(
  env: Env,
  work: (app: RunningServer, databaseUrl: string) => Promise<void>,
): Promise<void> {
  const cluster = await startScratchCluster({ durable: true });
  try {
    const app = await startServer({ DATABASE_URL: cluster.templateUrl, LOG_LEVEL: 'warn', ...env });
    await work(app, cluster.templateUrl).finally(() => app.stop());
  } finally {
    await cluster.remove();
  }
}

/** Reads a path under `/api/admin/` as the owner. */
export type SignedIn = (path: string) => Promise<Response>;

export async function signIn(app: RunningServer): Promise<SignedIn> {
  const { stdout } = await cli(['login-link'], app.env).finished;
  const { headers } = await fetch(`${app.url}/api/login/link`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ token: stdout.trim().split('#token=')[1] }),
  });
  const cookie = headers
    .getSetCookie()
    .map((set) => set.split(';')[0])
    .join('; ');
  return async (path) => {
    const answer = await fetch(`${app.url}/api/admin/${path}`, { headers: { cookie } });
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
    return answer;
  };
}

export function peakMebibytes(pid: number | undefined): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((rank / 100) * values.length) - 1)] ?? Number.NaN;
}

/** Prints a figure beside its baselines and target. A missed target makes the run exit with 1. */
export function printResult({ label, value, unit, baselines, target }: Result): void {
  const show = (figure: number): string => `${figure.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
  const notes = Object.entries(baselines).map(([name, figure]) => `${name} ${show(figure)}`);
  if (target) {
    const [met, wording] =
      'atMost' in target
        ? [value <= target.atMost, `at most ${show(target.atMost)}`]
        : [value >= target.atLeast, `at least ${show(target.atLeast)}`];
    notes.push(`target ${wording}: ${met ? 'met' : 'MISSED'}`);
    if (!met) process.exitCode = 1;
  }
  console.log(`  ${label.padEnd(36)} ${show(value).padStart(14)}   ${notes.join('; ')}`);
}
