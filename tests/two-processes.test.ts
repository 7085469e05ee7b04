import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ensureBuilt } from './support/build';
import { type RunningServer, startServer } from './support/cli';
import { createTestDatabase } from './support/database';
import {
  changeSettings,
  fixture,
  newAddress,
  POSITION,
  sendApplication,
  sendBooking,
  sendContact,
  visitorOf,
} from './support/requests';
import { query, type TestDatabase } from './support/scratch-cluster';
import { signIn } from './support/sign-in';
import { type Smtp, startSmtp } from './support/smtp';

// Every place where a process might think of writing is this one folder.
const disk = mkdtempSync(join(tmpdir(), 'bastione-two-'));
let database: TestDatabase;
let smtp: Smtp;
let servers: RunningServer[] = [];
let cookie: string;

function startBoth() {
  const env = {
    DATABASE_URL: database.url,
    SMTP_URL: smtp.url,
    PUBLIC_URL: 'http://localhost:3000',
    TRUST_PROXY: '1',
    ...{ HOME: disk, TMPDIR: disk, DATA_DIR: join(disk, 'data') },
  };
  return Promise.all([0, 1].map(() => startServer(env, { cwd: disk })));
}

const stopBoth = () => Promise.all(servers.map((server) => server.stop()));
const visitor = (turn: number, address?: string) => visitorOf(servers[turn % 2].url, address);
const admin = (turn: number) => visitor(turn).set('Cookie', cookie);
const sql = (text: string) => query(database.url, text);
const mailIsSent = () => expect.poll(() => sql(`select kind from outbox where status <> 'sent'`)).toEqual([]);

/** The statuses of calls that are made at once, to each process in turn. */
async function race(count: number, call) {
  const answers = await Promise.all(Array.from({ length: count }, (_, turn) => call(turn)));
  return answers.map(({ status }) => status).sort();
}

async function lastSlots() {
  const { body } = await visitor(0).get('/api/appointments/days');
  return body.flatMap(({ slots }) => slots.map(({ startsAt }) => startsAt)).reverse();
}

beforeAll(async () => {
  ensureBuilt();
  [database, smtp] = await Promise.all([createTestDatabase({ empty: true }), startSmtp()]);
  servers = await startBoth();
  cookie = await signIn(servers[0]);
}, 120_000);

afterAll(async () => {
  await stopBoth();
  await Promise.all([smtp.down(), database.drop()]);
  rmSync(disk, { recursive: true });
});

test('starting together on an empty database, one of them migrates it', () => {
  expect(servers.filter((server) => /Applied \d+ database migrations/.test(server.output()))).toHaveLength(1);
});

test('a session begun on one is good on the other, and ends on both', async () => {
  const own = await signIn(servers[1]);
  await visitor(0).get('/api/admin/contacts').set('Cookie', own).expect(200);
  await visitor(0).get('/api/logout').set('Cookie', own);
  await visitor(1).get('/api/admin/contacts').set('Cookie', own).expect(401);
});

test('a network has one allowance between them', async () => {
  const address = newAddress();
  const statuses = await race(36, (turn) => sendContact(visitor(turn, address), { formCheck: 'needs no mail' }));
  expect(statuses).toEqual([...Array(30).fill(201), ...Array(6).fill(429)]);
  expect(await sql('select max(count) from attempts')).toEqual([{ max: 36 }]);
});

test('a retry that reaches the other makes no second request', async () => {
  const email = 'retry@example.com';
  await race(6, (turn) => sendContact(visitor(turn), { email }).set('Idempotency-Key', 'once').expect(201));
  expect(await sql(`select from contact_requests where email = '${email}'`)).toHaveLength(1);
});

test('settings and positions saved on one reach the pages that both have cached', async () => {
  await race(2, (turn) => visitor(turn).get('/careers').expect(200));
  await changeSettings(admin(0), 'company', { brand: 'Rivellino' });
  await admin(1).post('/api/admin/job-positions').send(POSITION).expect(201);

  const page = async (turn: number) => (await visitor(turn).get('/careers')).text;
  const isNew = (text: string) => text.includes('Rivellino') && text.includes(POSITION.title);
  await expect.poll(async () => (await Promise.all([page(0), page(1)])).map(isNew)).toEqual([true, true]);
  expect(await page(0)).toBe(await page(1));
});

test('a slot is booked once, and each mail goes once', async () => {
  const [appointmentDate] = await lastSlots();
  const statuses = await race(20, (turn) =>
    sendBooking(visitor(turn), { appointmentDate, email: `${turn}@example.com` }),
  );
  expect(statuses).toEqual([201, ...Array(19).fill(409)]);

  await race(10, (turn) => sendContact(visitor(turn), { email: `writer${turn}@example.com` }).expect(201));
  await mailIsSent();
  expect(smtp.messages.length).toBeGreaterThan(20);
  expect(smtp.messages).toHaveLength((await sql('select from outbox')).length);
});

test('a CV sent to one is read from the other', async () => {
  const { body } = await sendApplication(visitor(0)).expect(201);
  const { body: cv } = await admin(1).get(`/api/admin/job-applications/${body.id}/cv`).expect(200);
  expect(cv.equals(fixture('cv.pdf'))).toBe(true);
});

test('a reminder that is due when both start goes once', async () => {
  const email = 'reminded@example.com';
  await sendBooking(visitor(0), { email, appointmentDate: (await lastSlots())[5] }).expect(201);
  await mailIsSent();
  await stopBoth();
  await sql(`
    update appointments set appointment_date = now() + interval '1 hour' where email = '${email}';
    delete from recurring_jobs where name like '%remind%'`);

  servers = await startBoth();
  await smtp.waitFor(email, 2);
  await mailIsSent();
  await stopBoth();
  expect(smtp.to(email)).toHaveLength(2);
});

test('neither has written to its disk', () => {
  expect(readdirSync(disk)).toEqual([]);
});
