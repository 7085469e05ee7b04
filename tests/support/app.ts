import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { createApp } from '../../server/app';
import { FEATURES } from '../../server/features';
import { createLoginLink } from '../../server/features/auth/login-links';
import { loadConfig } from '../../server/platform/config';
import { createContext } from '../../server/platform/create-context';
import { connect } from '../../server/platform/database';
import { createLogger } from '../../server/platform/logger';
import { createTestDatabase } from './database';
import { EMPTY_DNS } from './dns';
import { jobRunner } from './jobs';
import { visitorOf } from './requests';

/** A Monday morning in Rome, six days before the clocks go forward. */
export const NOW = '2027-03-22T09:00:00Z';

function stillClock() {
  let time = Date.parse(NOW);
  return {
    now: () => new Date(time),
    set(instant: string | Date) {
      time = new Date(instant).getTime();
    },
    advance(ms: number) {
      time += ms;
    },
  };
}

type Options = {
  /** Variables for the app, or a function of the app's own address that gives them. */
  env?: Record<string, string> | ((url: string) => Record<string, string> | Promise<Record<string, string>>);
  /** An existing database, for a second app beside the first. */
  databaseUrl?: string;
};

/**
 * The whole API on loopback, with its own database and a clock that stands still until the test moves it.
 * No worker runs: jobs wait for `runJobs`.
 */
export async function startApp({ env = {}, databaseUrl }: Options = {}) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const scratch = databaseUrl ? { url: databaseUrl, drop: async () => {} } : await createTestDatabase();
  const variables = typeof env === 'function' ? await env(url) : env;
  const config = loadConfig({
    PUBLIC_URL: url,
    DATABASE_URL: scratch.url,
    TRUST_PROXY: '1',
    ...EMPTY_DNS,
    ...variables,
  });
  const logs: string[] = [];
  const log = createLogger('info', { write: (line) => void logs.push(line) });
  const database = connect(scratch.url, log);
  const clock = stillClock();
  const ctx = await createContext({ features: FEATURES, config, database, clock, log });
  const app = await createApp(ctx);
  server.on('request', app.handler);

  const visitor = (address?: string) => visitorOf(url, address);

  async function sql(text: string, values?: unknown[]) {
    return (await database.pool.query(text, values)).rows;
  }

  return {
    url,
    databaseUrl: scratch.url,
    ctx,
    clock,
    logs,
    handler: app.handler,
    routes: app.routes,
    ...jobRunner(ctx, app.jobs),
    visitor,
    sql,
    count: async (table: string): Promise<number> => (await sql(`select count(*)::int from ${table}`))[0].count,
    /** A client signed in through a real link. Its session ends when the clock has moved on by 12 hours. */
    async admin() {
      const client = visitor();
      const token = (await createLoginLink(ctx)).split('#token=')[1];
      await client.post('/api/login/link').send({ token }).expect(200);
      return client;
    },
    /** The same for a member of the team in this role, who is added if need be. */
    async member(role: string, email = `${role}@example.com`) {
      await sql('insert into members (email, role) values ($1, $2) on conflict (email) do nothing', [email, role]);
      const client = visitor();
      const token = (await createLoginLink(ctx, { email })).split('#token=')[1];
      await client.post('/api/login/link').send({ token }).expect(200);
      return client;
    },
    async reset() {
      const tables = await sql(
        `select tablename from pg_tables where schemaname = 'public' and tablename <> 'secrets'`,
      );
      const deletions = tables.map(({ tablename }) => `delete from "${tablename}";`).join('');
      await sql(`set local session_replication_role = replica; ${deletions} delete from graphile_worker._private_jobs`);
      ctx.settings.expire();
      clock.set(NOW);
      logs.length = 0;
    },
    async stop() {
      server.closeAllConnections();
      server.close();
      await app.stop();
      await database.close();
      await scratch.drop();
    },
  };
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** One app for a test file or a `describe`, emptied before each test. */
export function appForTests(options?: Options): TestApp {
  const app = {} as TestApp;
  beforeAll(async () => {
    Object.assign(app, await startApp(options));
  });
  beforeEach(() => app.reset());
  afterAll(() => app.stop());
  return app;
}
