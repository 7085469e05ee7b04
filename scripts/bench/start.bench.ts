import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../server/platform/paths';
import { type Env, freePort, READY, run } from '../../tests/support/cli';
import { type Benchmark, percentile, printResult, withApp } from './benchmark';

const BARE_EXPRESS = `import express from 'express';
express().use((_, response) => response.end()).listen(process.env.PORT, () => console.log('ready'));`;

async function timeToFirstAnswer(command: string[], ready: RegExp, env: Env): Promise<number> {
  const port = await freePort();
  const began = performance.now();
  const server = run(command, { ...env, PORT: String(port) }, { cwd: PACKAGE_ROOT });
  try {
    await server.waitFor(ready);
    const response = await fetch(`http://127.0.0.1:${port}/api/health`);
    if (!response.ok) throw new Error(`The health check answered ${response.status}`);
    return performance.now() - began;
  } finally {
    await server.stop();
  }
}

export const benchmark: Benchmark<'runs'> = {
  description: 'from a second `npm start` to its first healthy answer',
  options: { runs: { help: 'starts to take the median of', value: 5 } },

  async run({ runs }) {
    async function median(command: string[], ready: RegExp, env: Env = {}): Promise<number> {
      const times: number[] = [];
      for (let count = 0; count <= runs; count++) times.push(await timeToFirstAnswer(command, ready, env));
      // The first start creates the database and warms the disk cache.
      return percentile(times.slice(1), 50);
    }
    const express = await median([process.execPath, '--input-type=module', '-e', BARE_EXPRESS], /ready/);
    const common = { unit: 'ms', baselines: { 'bare Express': express }, target: { atMost: 3000 } };
    // These starts read the checkout's .env, and a blank variable overrides it.
    const isolated = { DATABASE_URL: '', SMTP_URL: '', BUSY_CALENDAR_URLS: '', HOST: '', PUBLIC_URL: '' };

    const dataDir = await mkdtemp(join(tmpdir(), 'bastione-bench-'));
    const value = await median(['npm', 'start'], READY, { ...isolated, DATA_DIR: dataDir });
    for (const path of [await realpath(join(dataDir, 'postgres')), dataDir]) await rm(path, { recursive: true });
    printResult({ label: 'with the private cluster', value, ...common });

    await withApp({}, async (_, databaseUrl) => {
      const value = await median(['npm', 'start'], READY, { ...isolated, DATABASE_URL: databaseUrl });
      printResult({ label: 'joining a running DATABASE_URL', value, ...common });
    });
  },
};
