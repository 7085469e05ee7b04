import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '@shared/rules/days';
import { startServer } from '../../tests/support/cli';
import { SENDER, sendContact } from '../../tests/support/requests';
import { eventually } from './measures';
import type { Scenario } from './scenario';

const AHEAD_DAYS = 90;

/** Loaded before the app, it sets that process's clock ahead. PostgreSQL keeps the real time. */
const CLOCK_AHEAD = `
  const { now } = Date;
  Date.now = () => now() + ${AHEAD_DAYS * DAY_MS};
  globalThis.Date = new Proxy(Date, {
    construct: (real, parts, target) => Reflect.construct(real, parts.length > 0 ? parts : [Date.now()], target),
  });`;

export const scenario: Scenario = {
  description: `run for 5 s with the clock ${AHEAD_DAYS} days ahead and the mail server down, then correct both`,
  async run(stage) {
    const { app, smtp, sql, visitor } = stage;
    const count = async (rows: string): Promise<number> => (await sql(`select from ${rows}`)).length;
    await sendContact(visitor(), { formCheck: 'spam' }).expect(201);
    await eventually(async () => (await count('recurring_jobs')) > 0);
    await app.stop('SIGTERM');
    await smtp.down();

    const preload = `--import=data:text/javascript;base64,${btoa(CLOCK_AHEAD)}`;
    stage.app = await startServer({ ...app.env, NODE_OPTIONS: preload });
    await sendContact(visitor()).expect(201);
    await sleep(5000);
    await stage.app.stop('SIGTERM');
    const misdated = `recurring_jobs where due_at > now()`;
    const ahead = await count(misdated);

    await smtp.up();
    stage.app = await startServer(app.env);
    const hasResumed = await eventually(async () => (await count(misdated)) === 0);
    const isDelivered = await eventually(() => smtp.to(SENDER.email).length > 0);
    const spam = await count('contact_requests where is_spam');
    return [
      {
        promise: 'Every recurring job resumes, and so does the mail',
        seen: `${ahead} jobs were dated ahead, ${await count(misdated)} still are; mail ${isDelivered ? 'sent' : 'not sent'}`,
        holds: ahead > 0 && hasResumed && isDelivered,
      },
      {
        promise: 'Retention deletes nothing by the wrong date',
        seen: `${spam} of 1 spam requests kept`,
        holds: spam === 1,
      },
    ];
  },
};
