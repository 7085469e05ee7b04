import { UNDO_SECONDS } from '@shared/rules/decisions';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../../tests/support/mail';
import { sendApplication } from '../../../../tests/support/requests';

const { app, smtp } = appWithMail();

const PATH = '/api/admin/job-applications';
const ANNA = { firstName: 'Anna', email: 'anna@example.com' };
const JOHN = { firstName: 'John', email: 'john@example.com', language: 'en', position: 'other' };

/** Stores the applications, and drafts a decision on them all as the dialog does. */
async function decision(status: string, ...candidates: object[]) {
  const ids: string[] = [];
  for (const fields of candidates) ids.push((await sendApplication(app.visitor(), fields).expect(201)).body.id);
  await app.sql(`update outbox set status = 'sent', sent_at = now()`);
  const admin = await app.admin();
  const plan = async (next = status) => (await admin.post(`${PATH}/decision-plan`).send({ status: next, ids })).body;
  const { templates, invitations, recipients } = await plan();
  const applications = ids.map((id) => ({ id, previousStatus: 'new' }));
  return {
    ids,
    plan,
    recipients,
    invitation: { messages: invitations, interview: { minutes: 45 } },
    send: (fields = {}) =>
      admin.post(`${PATH}/bulk`).send({ action: 'status', status, ids, messages: templates, ...fields }),
    undo: async () => (await admin.post(`${PATH}/undo-decision`).send({ status, applications }).expect(200)).body,
  };
}

const statuses = async () => (await app.sql('select status from job_applications')).map(({ status }) => status);

async function deliver() {
  app.clock.advance(UNDO_SECONDS * 1000);
  await app.runJobs();
}

test('each person gets one message, alone, by name and in their language, however often it is asked', async () => {
  const again = { ...ANNA, email: 'Anna@example.com', position: 'penetration-tester' };
  const { ids, recipients, send } = await decision('rejected', ANNA, JOHN, again);
  const position = 'Penetration tester e Specialista SOC';
  expect(recipients).toMatchObject([{ position, applications: 2 }, { position: null }]);

  await Promise.all([send().expect(200), send({ ids: ids.toReversed() }).expect(200)]);
  await send().expect(200);
  await app.runJobs();
  const texts = smtp.messages.map(({ recipients, text }) => `${recipients.join().toLowerCase()} ${text}`).sort();
  expect(texts).toEqual([
    expect.stringContaining(`${ANNA.email} Gentile Anna,\n\ngrazie per la tua candidatura come ${position}. `),
    expect.stringContaining(`${JOHN.email} Dear John,\n\nThank you for your application. `),
  ]);
  expect(await statuses()).toEqual(['rejected', 'rejected', 'rejected']);
});

test('a bad placeholder stops everything, and a missing language stops only its readers', async () => {
  const { ids, send } = await decision('rejected', ANNA, JOHN);
  const it = { subject: 'Esito', body: 'Ciao {nome}' };
  for (const bad of ['{nmae}', '{name', '{link}']) {
    const { body } = await send({ messages: { it, en: { ...it, body: `Hi ${bad}` } } }).expect(400);
    expect(body.fields).toEqual({ 'messages.en.body': expect.stringContaining(bad) });
  }
  await send({ interview: { minutes: 45 } }).expect(400);
  expect(await statuses()).toEqual(['new', 'new']);
  expect((await send({ messages: { it } })).body).toMatchObject({ done: 1, refused: [{ id: ids[1] }] });

  await send({ messages: undefined, message: { subject: 'Hi', body: '{name}: {as typed}' } }).expect(200);
  await app.runJobs();
  expect((await smtp.waitFor(JOHN.email)).text).toContain('John: {as typed}');
});

test('an undo withdraws the waiting mail and the invitation, but not what has left', async () => {
  const { send, undo, invitation } = await decision('interview', ANNA, JOHN);
  await send({ ...invitation, undoable: true }).expect(200);
  await app.runJobs();
  for (const _ of [1, 2]) expect(await undo()).toEqual({ done: 2, kept: [] });
  await deliver();
  expect(smtp.messages).toEqual([]);
  expect(await statuses()).toEqual(['new', 'new']);
  expect(await app.count(`interviews where status <> 'withdrawn'`)).toBe(0);

  await send({ ...invitation, undoable: true }).expect(200);
  await deliver();
  const links = smtp.messages.flatMap(({ links }) => links.filter((link) => link.includes('/interview/')));
  expect(new Set(links).size).toBe(2);
  expect((await undo()).refused[0].message).toContain('già partito');
  expect(await statuses()).toEqual(['interview', 'interview']);
});

test.each([
  [true, 'withdrawn'],
  [false, 'scheduled'],
])('a rejection waits for an answer about a booked interview: %s leaves it %s', async (cancelInterview, status) => {
  const { ids, plan, send, invitation } = await decision('interview', ANNA, JOHN);
  await send(invitation).expect(200);
  await app.sql(
    `update interviews set status = 'scheduled', starts_at = $1, ends_at = $1::timestamptz + '45 min'
     where application_id = $2`,
    [new Date(+app.clock.now() + 3 * 86_400_000), ids[0]],
  );
  expect((await plan('rejected')).interviews).toMatchObject([{ id: ids[0], firstName: 'Anna' }]);
  expect((await send({ status: 'rejected' })).body).toMatchObject({ done: 1, kept: [ids[0]] });
  expect((await send({ status: 'rejected', cancelInterview })).body).toEqual({ done: 2, kept: [] });
  expect(await app.sql('select status from interviews where application_id = $1', [ids[0]])).toEqual([{ status }]);
});
