import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '../../../tests/support/build';
import { startServer } from '../../../tests/support/cli';
import { createTestDatabase } from '../../../tests/support/database';
import { SENDER } from '../../../tests/support/requests';
import { query } from '../../../tests/support/scratch-cluster';
import { startSmtp } from '../../../tests/support/smtp';

beforeAll(ensureBuilt, 120_000);

/** Real processes of the production build, on one database and one mail server. */
async function deployment() {
  const [database, smtp] = await Promise.all([createTestDatabase(), startSmtp()]);
  onTestFinished(database.drop);
  onTestFinished(smtp.down);
  const count = async (rows: string) => (await query(database.url, `select from ${rows}`)).length;
  return {
    smtp,
    async start() {
      const server = await startServer({ DATABASE_URL: database.url, SMTP_URL: smtp.url });
      onTestFinished(async () => void (await server.stop()));
      return server;
    },
    async allSent(total: number) {
      await expect.poll(() => count(`outbox where status = 'sent'`), { timeout: 25_000 }).toBe(total);
    },
  };
}

async function contact(url: string, email = SENDER.email) {
  const body = JSON.stringify({ ...SENDER, email, service: 'soc' });
  const answer = await fetch(`${url}/api/contact`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  expect(answer.status).toBe(201);
}

test('after kill -9 in mid-send, the next start sends the message again with the same Message-ID', async () => {
  const { smtp, start, allSent } = await deployment();
  smtp.setMode('stall');
  const first = await start();
  await contact(first.url);
  const { messageId } = await smtp.waitFor(SENDER.email);
  await first.stop('SIGKILL');
  smtp.setMode('accept');
  await start();
  await allSent(2);
  expect(smtp.to(SENDER.email).map((mail) => mail.messageId)).toEqual([messageId, messageId]);
}, 40_000);

test('two processes send each message once, and mail that met a dead server follows by itself', async () => {
  const { smtp, start, allSent } = await deployment();
  const [one, other] = await Promise.all([start(), start()]);
  await smtp.down();
  await contact(one.url);
  await Promise.any([one, other].map((server) => server.waitFor(/mail not sent/)));
  await smtp.up();
  await Promise.all(Array.from({ length: 10 }, (_, n) => contact((n % 2 ? one : other).url, `n${n}@example.com`)));
  await allSent(22);
  expect(smtp.messages).toHaveLength(22);
  expect(new Set(smtp.messages.map(({ messageId }) => messageId)).size).toBe(22);
}, 40_000);
