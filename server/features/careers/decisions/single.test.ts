import { expect, test } from 'vitest';
import { appWithMail } from '../../../../tests/support/mail';
import { SENDER, sendApplication } from '../../../../tests/support/requests';

const { app, smtp } = appWithMail();

const message = { subject: 'Ci vediamo giovedì?', body: 'Gentile Niccolò,\n\nalle 10 <in sede>.\nA presto' };

async function application(fields = {}) {
  const { body } = await sendApplication(app.visitor(), fields).expect(201);
  await app.runJobs();
  await smtp.reset();
  const admin = await app.admin();
  const path = `/api/admin/job-applications/${body.id}`;
  return {
    draft: (status: string) => admin.get(`${path}/message`).query({ status }),
    change: (change: object) => admin.patch(`${path}/status`).send(change),
  };
}

test('the draft is in the candidate’s language, differs by status, and sends nothing', async () => {
  const { draft } = await application({ language: 'en' });
  const drafts = await Promise.all(['interview', 'accepted', 'rejected'].map((status) => draft(status).expect(200)));
  for (const { body } of drafts) expect(body.body).toMatch(/^Dear Niccolò,.*role of SOC specialist.*Bastione$/s);
  expect(new Set(drafts.map(({ body }) => body.body)).size).toBe(3);
  await draft('reviewed').expect(400);
  await app.runJobs();
  expect(smtp.messages).toEqual([]);
});

test('the edited message goes with the change of status, once', async () => {
  const { change } = await application();
  await Promise.all([1, 2].map(() => change({ status: 'interview', message }).expect(200)));
  await app.runJobs();
  expect(smtp.messages).toHaveLength(1);
  const mail = await smtp.waitFor(SENDER.email);
  expect(mail.subject).toBe(message.subject);
  expect(mail.text).toContain(message.body);
  expect(mail.html).toContain('alle 10 &#60;in sede&#62;.<br>A presto');
  expect(mail.replyTo?.text).toBe('lavoro@example.com');
});

test('a message that can’t go is refused, and the status stays', async () => {
  const { change } = await application();
  await change({ status: 'reviewed', message }).expect(400);
  await change({ message }).expect(400);
  await change({ status: 'rejected', message: { ...message, body: ' ' } }).expect(400);
  await change({ status: 'rejected', message: { ...message, subject: 'x\r\nBcc: a@example.com' } }).expect(400);
  expect(await app.sql('select status from job_applications')).toEqual([{ status: 'new' }]);
});

test('a status corrected before its message has gone withdraws that message', async () => {
  const { change } = await application();
  await change({ status: 'rejected', message }).expect(200);
  await change({ status: 'interview' }).expect(200);
  await app.runJobs();
  expect(smtp.messages).toEqual([]);
});

test('saving notes leaves a waiting message alone', async () => {
  const { change } = await application();
  await change({ status: 'accepted', message }).expect(200);
  await change({ notes: 'Inizia a maggio' }).expect(200);
  await app.runJobs();
  expect(smtp.messages).toHaveLength(1);
});

test('a demo candidate is never written to', async () => {
  const { change } = await application();
  await app.sql('update job_applications set is_demo = true');
  await change({ status: 'accepted', message }).expect(200);
  await app.runJobs();
  expect(smtp.messages).toEqual([]);
});
