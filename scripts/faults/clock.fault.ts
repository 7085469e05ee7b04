import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../tests/support/cli';
import { clockAhead } from '../../tests/support/clock';
import { SENDER, sendContact } from '../../tests/support/requests';
import { eventually } from './measures';
import type { Scenario } from './scenario';

const AHEAD_DAYS = 90;

export const scenario: Scenario = {
  description: `run for 5 s with the clock ${AHEAD_DAYS} days ahead and the mail server down, then correct both`,
  async run(stage) {
    const { app, smtp, sql, visitor } = stage;
    const count = async (rows: string): Promise<number> => (await sql(`select from ${rows}`)).length;
    await sendContact(visitor(), { formCheck: 'spam' }).expect(201);
    await eventually(async () => (await count('recurring_jobs')) > 0);
    await app.stop('SIGTERM');
    await smtp.down();

    stage.app = await startServer({ ...app.env, ...clockAhead(AHEAD_DAYS) });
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
