import { beforeEach, expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath, offerDesk } from '../../../tests/support/offers';
import { SENDER, sendContact } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

const RIGHT = 'giusto@example.com';
const correct = ({ personId }, changes = {}) =>
  desk.admin
    .patch(`/api/admin/people/${personId}`)
    .send({ ...SENDER, email: RIGHT, merge: true, ...changes })
    .expect(200);
const offersTo = (address: string) => smtp.to(address).filter(({ subject }) => subject.startsWith('Offerta'));
const accept = (offer) => app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted' });

it.each([
  ['corrected', false],
  ['merged', true],
])('once the address is %s, resends and revisions go to the new one, and no old link works', async (_, isTaken) => {
  if (isTaken) await sendContact(app.visitor(), { email: RIGHT }).expect(201);
  const first = await desk.sent();
  const second = await desk.send(await desk.revise(first));
  await app.runJobs();
  await correct(second);
  for (const old of [first, second]) {
    await app.visitor().get(linkPath(old)).expect(404);
    await app.visitor().get(linkPath(old, '/pdf')).expect(404);
    await accept(old).expect(404);
  }
  expect(await desk.read(second)).toMatchObject({
    email: SENDER.email,
    correctedEmail: RIGHT,
    state: 'sent',
    needsResend: true,
  });

  const { body: resent } = await desk.admin.post(desk.path(second, '/resend')).expect(200);
  expect(resent.needsResend).toBe(false);
  await app.runJobs();
  const third = await desk.send(await desk.revise(second));
  await app.runJobs();
  expect(offersTo(RIGHT).map(({ text }) => text)).toEqual(
    [resent, third].map(({ link }) => expect.stringContaining(link)),
  );
  expect(offersTo(SENDER.email)).toHaveLength(1);
  await accept(third).expect(200);
});

it('sends waiting mail to the new address only, with the link that works', async () => {
  const offer = await desk.sent();
  await correct(offer);
  await app.runJobs();
  const { link, needsResend } = await desk.read(offer);
  expect(needsResend).toBe(false);
  expect(link).not.toBe(offer.link);
  expect(offersTo(RIGHT)).toMatchObject([{ text: expect.stringContaining(link), html: expect.stringContaining(link) }]);
  expect(smtp.to(SENDER.email)).toEqual([]);
});

it('follows a second correction, and confirms an answer to the right address', async () => {
  const offer = await desk.sent();
  await app.runJobs();
  await correct(offer, { email: 'ancora.sbagliato@example.com' });
  const between = await desk.read(offer);
  await correct(offer);
  await accept(between).expect(404);
  await accept(await desk.read(offer)).expect(200);
  await app.runJobs();
  expect(offersTo(RIGHT)).toMatchObject([{ subject: 'Offerta 2027-001 accettata' }]);
});

it('leaves alone an offer that was addressed to a colleague', async () => {
  const offer = await desk.send(await desk.save(await desk.draft(), { firstName: 'Ada', email: 'ada@example.com' }));
  await correct(offer, { firstName: 'Nicola' });
  expect(await desk.read(offer)).toMatchObject({ email: 'ada@example.com', link: offer.link });
  expect(await desk.revise(offer)).toMatchObject({ firstName: 'Ada' });
});

it('gives a revision the corrected name, and keeps the link if only the name was wrong', async () => {
  const offer = await desk.sent();
  await correct(offer, { firstName: 'Nicola', email: SENDER.email });
  expect(await desk.read(offer)).toMatchObject({ firstName: SENDER.firstName, link: offer.link });
  expect(await desk.revise(offer)).toMatchObject({ firstName: 'Nicola' });
});

it('sends an offer that the wrong address refused to the new one, without being asked', async () => {
  smtp.setMode('refuse');
  const offer = await desk.sent();
  await app.runJobs();
  smtp.setMode('accept');
  await correct(offer);
  await app.runJobs();
  const { link } = await desk.read(offer);
  expect(offersTo(RIGHT)).toMatchObject([{ text: expect.stringContaining(link) }]);
  const { body } = await desk.admin.get(`/api/admin/mail/about/${offer.id}`).expect(200);
  expect(body.messages).toEqual([]);
});

it('sends an offer again if its address was corrected in mid-send', async () => {
  const draft = await desk.draft();
  await app.runJobs();
  smtp.setMode('stall');
  const offer = await desk.send(draft);
  const sending = app.runJobs();
  await expect.poll(() => offersTo(SENDER.email), { timeout: 10_000 }).toHaveLength(1);
  await correct(offer);
  smtp.setMode('accept');
  await sending;
  await app.runJobs();
  const { link } = await desk.read(offer);
  expect(offersTo(RIGHT)).toMatchObject([{ text: expect.stringContaining(link) }]);
});

it('asks for a resend when an offer that was corrected while closed is reopened', async () => {
  const offer = await desk.sent();
  await app.runJobs();
  const setStatus = (status: string) => desk.admin.patch(desk.path(offer, '/status')).send({ status }).expect(200);
  await setStatus('withdrawn');
  await correct(offer);
  expect((await setStatus('sent')).body.needsResend).toBe(true);
});
