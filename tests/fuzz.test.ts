import { beforeAll, expect, test } from 'vitest';
import { fuzz } from '../scripts/faults/fuzzer/fuzz';
import { SeededDice } from '../scripts/faults/seeded-dice';
import { createLoginLink } from '../server/features/auth/login-links';
import { appForTests } from './support/app';
import { ensureBuilt } from './support/build';
import { spendLink } from './support/sign-in';

beforeAll(ensureBuilt, 120_000);
const app = appForTests({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });

test('no bad input gets a 500, hangs, or leaves part of itself stored', { timeout: 120_000 }, async () => {
  const cookie = await spendLink(app.url, await createLoginLink(app.ctx));
  const outcome = await fuzz({ url: app.url, databaseUrl: app.databaseUrl, cookie }, new SeededDice('suite'), 600);

  expect(outcome).toMatchObject({ failures: [], halfStored: [] });
  expect(outcome.routes).toBeGreaterThanOrEqual(app.routes.length);
  expect(outcome.neverAccepted.length).toBeLessThan(outcome.routes / 4);
  expect(await app.sql('select url from webhooks where not starts_with(url, $1)', [`${app.url}/`])).toEqual([]);
  await app.runJobs();
});
