import { DAY_MS } from '@shared/rules/days';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { sendBooking, sendContact } from '../../../tests/support/requests';

const { app } = appWithMail();

test('mail that expired only by a clock that ran ahead goes once it is corrected', async () => {
  await sendBooking(app.visitor()).expect(201);
  app.clock.advance(90 * DAY_MS);
  await app.runJobs();
  expect(await app.count(`outbox where reason = 'expired'`)).toBeGreaterThan(0);
  await app.runJob('restore-mail');
  expect(await app.count(`outbox where reason = 'expired'`)).toBeGreaterThan(0);

  app.clock.advance(-90 * DAY_MS);
  await app.runJob('restore-mail');
  expect(await app.sql('select distinct status from outbox')).toEqual([{ status: 'sent' }]);
});

test('a pause that was set under that clock holds nothing up', async () => {
  await sendContact(app.visitor()).expect(201);
  await app.sql('update outbox set paused_until = $1', [new Date(app.clock.now().getTime() + 90 * DAY_MS)]);
  await app.runJobs();
  expect(await app.sql('select distinct status from outbox')).toEqual([{ status: 'sent' }]);
});
