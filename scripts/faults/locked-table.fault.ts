import { setTimeout as sleep } from 'node:timers/promises';
import { sendContact, sendQuote } from '../../tests/support/requests';
import { eventually, figure, tally, timed } from './measures';
import type { Scenario } from './scenario';

const LOCK_SECONDS = 25;
const ROUNDS = 14;
const PER_ROUND = 10;

type Timed = { result: { status: number }; ms: number };

const slowest = (calls: Timed[]): number => Math.max(...calls.map(({ ms }) => ms));
const summary = (calls: Timed[]): string =>
  `${tally(calls.map(({ result }) => result.status))}; slowest ${figure(slowest(calls))} ms`;

export const scenario: Scenario = {
  description: `lock the contacts' table for ${LOCK_SECONDS} s while its form is sent ${ROUNDS * PER_ROUND} times`,
  async run({ sql, visitor }) {
    const lock = sql(`lock table contact_requests; select pg_sleep(${LOCK_SECONDS})`);
    await eventually(async () => (await sql(`select from pg_stat_activity where wait_event = 'PgSleep'`)).length > 0);
    const stuck: Promise<Timed>[] = [];
    const others: Promise<Timed>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const client = visitor();
      for (let count = 0; count < PER_ROUND; count++) stuck.push(timed(sendContact(client)));
      await sleep(1000);
      others.push(...[sendQuote(client), client.get('/api/health'), client.get('/api/appointments/days')].map(timed));
    }
    const [refused, served] = [await Promise.all(stuck), await Promise.all(others)];
    await lock;
    const { status } = await sendContact(visitor());
    return [
      {
        promise: 'That form gets 503 within 11 s, and works afterwards',
        seen: `${summary(refused)}; then ${status}`,
        holds: refused.every(({ result }) => result.status === 503) && slowest(refused) < 11_000 && status === 201,
      },
      {
        promise: 'The same senders’ other calls succeed within 2 s',
        seen: summary(served),
        holds: served.every(({ result }) => result.status < 300) && slowest(served) < 2000,
      },
    ];
  },
};
