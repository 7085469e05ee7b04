import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { eraseOf, exportOf, OTTONE, rowsHolding, tracesOf, ZELDA } from '../../../tests/support/privacy';
import { sendApplication, sendQuote } from '../../../tests/support/requests';

const { app } = appWithMail();
const { email } = ZELDA.sender;
const OLD = 'zelda@vecchio.example';

/** One address sends a quote request and an application, and is then corrected through each of `steps`. */
async function corrected(steps = [email]) {
  const admin = await app.admin();
  await sendQuote(app.visitor(), { ...ZELDA.sender, email: OLD }).expect(201);
  await sendApplication(app.visitor(), { ...ZELDA.sender, email: OLD }).expect(201);
  await app.runJobs();
  for (const next of steps) {
    const [{ id }] = await app.sql('select person_id as id from soc_quotes order by created_at limit 1');
    await admin
      .patch(`/api/admin/people/${id}`)
      .send({ ...ZELDA.sender, email: next, merge: true })
      .expect(200);
  }
  const desk = (action: string, body: object) => admin.post(`/api/admin/privacy/${action}`).send(body);
  return { admin, desk };
}

test('the desk shows what a former address holds, through any number of corrections, and the way back', async () => {
  const { desk } = await corrected(['zelda@intermedio.example', email]);
  expect((await desk('lookup', { email })).body.formerAddresses).toEqual([
    { email: OLD, name: 'Zelda Quarantotto', counts: { applications: 1, cvs: 1, mail: 2, history: 1 } },
  ]);
  expect((await desk('lookup', { email: OLD })).body.laterAddresses).toEqual([email]);
});

test('the copy and the erasure take in a former address when the owner says so', async () => {
  const { admin, desk } = await corrected();
  expect(await exportOf(admin, email)).not.toHaveProperty(['cv/1-cv.pdf']);
  expect(await exportOf(admin, email, { formerEmails: [OLD] })).toHaveProperty(['cv/1-cv.pdf']);

  const { body } = await desk('erase', { email, formerEmails: [OLD] }).expect(200);

  expect(body.outcome.counts).toMatchObject({ quotes: 1, applications: 1, cvs: 1 });
  expect(await rowsHolding(app, [...tracesOf(ZELDA), OLD])).toEqual({});
});

test('an address that was never theirs is refused, and one that isn’t chosen keeps its data', async () => {
  const { admin, desk } = await corrected();
  await sendApplication(app.visitor(), OTTONE.sender).expect(201);
  for (const action of ['export', 'erase'])
    await desk(action, { email, formerEmails: [OTTONE.sender.email] }).expect(409);
  await eraseOf(admin, email);
  expect([await app.count('soc_quotes'), await app.count('cv_files')]).toEqual([0, 2]);
});

test('erasing the former address takes it off the person’s page', async () => {
  const { admin } = await corrected();
  await eraseOf(admin, OLD);
  expect(await app.sql('select email, former_emails from people')).toEqual([{ email, former_emails: [] }]);
});
