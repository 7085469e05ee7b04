import type { Server } from 'node:http';
import type { Express } from 'express';
import type { Config } from '../platform/config';
import type { Context } from '../platform/context';
import { createLogger } from '../platform/logger';
import { banner } from './banner';
import { listen } from './listener';
import { report } from './progress';
import { withContext } from './runtime';
import { stopSignal } from './signals';
import { waitForDatabase } from './wait-for-database';

const SHUTDOWN_TIMEOUT_MS = 30_000;

type App = { handler: Express; start(): Promise<unknown> | unknown; stop(): Promise<unknown> | unknown };

async function stopRequested(): Promise<void> {
  await stopSignal();
  report('Stopping…');
  setTimeout(() => {
    report('Some work did not finish in time. Stopping anyway.');
    process.exit(1);
  }, SHUTDOWN_TIMEOUT_MS).unref();
}

/** Runs an app from taking the port to a clean stop, and then ends the process. */
export async function serve(
  config: Config,
  makeApp: (ctx: Context, server: Server) => App | Promise<App>,
): Promise<never> {
  // The port comes first: when it is taken, nothing slow has happened and nothing needs undoing.
  const listener = await listen(config);
  const stopping = stopRequested();
  // A closed terminal or pipe must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  report(config.databaseUrl ? 'Connecting to PostgreSQL…' : 'Starting PostgreSQL…');
  if (config.databaseUrl) {
    const answered = waitForDatabase(config.databaseUrl, listener.turnAway).then(() => true);
    if (!(await Promise.race([answered, stopping]))) process.exit(0);
  }
  const options = { create: true, log: createLogger(config.logLevel), handlesSignals: true };
  await withContext(config, options, async (ctx, database) => {
    const app = await makeApp(ctx, listener.server);
    await app.start();
    try {
      listener.answerWith(app.handler);
      console.log(await banner(ctx, database.clusterDirectory));
      await stopping;
      await listener.drain();
    } finally {
      await app.stop();
    }
  });
  process.exit(0);
}
