import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { everyRow, hostedDatabase, scratchFolder, withPool } from '../../tests/support/backups';
import { ensureBuilt } from '../../tests/support/build';
import { cli, freePort, startServer } from '../../tests/support/cli';
import { fixture } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { openBackup } from '../features/backup/read-file';
import { withOwnConnection } from '../features/backup/snapshot';
import { openCluster } from '../platform/cluster/cluster';
import { appliedMigrations, applyMigrations } from '../platform/migrate';

const SAMPLE = join(process.cwd(), 'tests/fixtures/format-1.backup');
const bastione = (args: string[], env) => cli(args, env).finished;

beforeAll(ensureBuilt, 120_000);

async function privateCluster(dataDir: string) {
  const cluster = await openCluster({ dataDir, create: true, durable: false, report: () => {} });
  onTestFinished(cluster.release);
  return cluster;
}

async function serving(env) {
  const server = await startServer(env);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

test('a damaged file is refused before a database is created, and backup never creates one', async () => {
  const DATA_DIR = await scratchFolder();
  const file = join(DATA_DIR, 'cut.backup');
  await fs.writeFile(file, fixture('format-1.backup').subarray(0, 5000));
  expect(await bastione(['restore', file], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/truncated/),
  });
  expect((await bastione(['backup', file], { DATA_DIR })).stderr).toMatch(/^There is no database/);
  expect(await fs.readdir(DATA_DIR)).toEqual(['cut.backup']);
});

test('data moves from the private cluster to DATABASE_URL and back, never under a running server', async () => {
  const file = join(await scratchFolder(), 'site.backup');
  const home = { DATA_DIR: await scratchFolder() };
  const hosted = { DATABASE_URL: await hostedDatabase() };

  const first = await bastione(['restore', SAMPLE], home);
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored \d+ rows[\s\S]*Erasures made after/),
  });
  const cluster = await privateCluster(home.DATA_DIR);
  const original = await everyRow(cluster.url);
  expect((await bastione(['backup', file], home)).stdout).toMatch(`Wrote ${file}: `);
  expect((await fs.stat(file)).mode & 0o777).toBe(0o600);

  const server = await serving(hosted);
  expect((await bastione(['restore', '--force', file], hosted)).stderr).toMatch(/Stop the server/);
  await server.stop();
  expect((await bastione(['restore', file], hosted)).code, 'a database that was only started is empty').toBe(0);
  expect(await everyRow(hosted.DATABASE_URL)).toEqual(original);

  await bastione(['backup', file], hosted);
  await query(cluster.url, 'delete from appointments');
  expect(await bastione(['restore', file], home)).toMatchObject({ code: 1, stderr: expect.stringMatching(/--force/) });
  const forced = await bastione(['restore', '--force', file], home);
  expect(forced.stderr).toMatch(/The data as it was is in .*-before-restore\.backup/);
  expect(await everyRow(cluster.url)).toEqual(original);
}, 60_000);

test('a start backs up before it migrates, and does not migrate if it cannot', async () => {
  const DATA_DIR = await scratchFolder();
  const { url } = await privateCluster(DATA_DIR);
  await withPool(url, (pool) => withOwnConnection(pool, (client) => applyMigrations(client, 5)));
  await query(url, `insert into settings (section, value) values ('partner', '{"name":"Vedetta"}')`);

  const refused = await bastione(['start'], {
    DATA_DIR,
    BACKUP_DIR: join(SAMPLE, 'x'),
    PORT: String(await freePort()),
  });
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/backup before the migration failed.*not a folder[\s\S]*BACKUP_DIR/);
  expect(await withPool(url, appliedMigrations)).toHaveLength(5);

  const server = await serving({ DATA_DIR });
  const backup = await openBackup(/is in (.*-before-migration\.backup)/.exec(server.output())[1]);
  await backup.close();
  expect(backup.manifest.migrations).toHaveLength(5);
  expect((await (await fetch(`${server.url}/api/site`)).json()).partner.name).toBe('Vedetta');
});
