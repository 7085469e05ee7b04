import type { Page } from '@playwright/test';
import { createLoginLink } from '../../server/features/auth/login-links';
import { systemClock } from '../../server/platform/clock';
import { loadConfig } from '../../server/platform/config';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import { cli, type Env, type Outcome, startServer } from './cli';
import { cloneDatabase, query } from './scratch-cluster';

/** A real `start` process of the production build, on a database of its own. */
export type Site = {
  url: string;
  databaseUrl: string;
  sql<Row extends object = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]>;
  /** Runs a command against this site's database. */
  cli(...args: string[]): Promise<Outcome>;
  /** Opens the owner's sign-in link, and waits for the admin. */
  signIn(page: Page): Promise<void>;
  /** What the server has printed since it last started. */
  output(): string;
  /** Stops it and starts it again at the same address, with any extra variables. */
  restart(env?: Env): Promise<void>;
  close(): Promise<void>;
};

export async function openSite(templateUrl: string, env: Env = {}): Promise<Site> {
  const database = await cloneDatabase(templateUrl);
  let server = await startServer({ DATABASE_URL: database.url, TRUST_PROXY: '1', ...env });

  return {
    url: server.url,
    databaseUrl: database.url,
    sql: (text, values) => query(database.url, text, values),
    cli: (...args) => cli(args, server.env).finished,
    output: () => server.output(),
    async signIn(page) {
      // The command would make the same link, but its process costs every test half a second.
      const { db, close } = connect(database.url, createLogger('silent'));
      await page.goto(await createLoginLink({ db, config: loadConfig(server.env), clock: systemClock }).finally(close));
      await page.waitForURL(/\/admin/);
    },
    async restart(extra) {
      await server.stop();
      server = await startServer({ ...server.env, ...extra });
    },
    async close() {
      await server.stop();
      await database.drop();
    },
  };
}

/** Sends now the mail that waits in case its decision is undone. */
export async function skipMailWait(site: Site): Promise<void> {
  await site.sql(`update graphile_worker._private_jobs set run_at = now() where key like 'mail:%'`);
  await site.sql(`select pg_notify('jobs:insert', '{"count":4}')`);
}
