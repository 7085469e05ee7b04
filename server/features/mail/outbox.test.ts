import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';

const { app, smtp } = appWithMail();

test('a test message reaches the admin', async () => {
  await (await app.admin()).post('/api/admin/mail/test').expect(201);
  await app.runJobs();
  expect(smtp.to('admin@example.com').map((mail) => mail.subject)).toEqual(['Messaggio di prova']);
});
