import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath, offerDesk } from '../../../tests/support/offers';
import { fixture } from '../../../tests/support/requests';
import { signedFormat } from './format';

const { app } = appWithMail();
const PDF = fixture('cv.pdf');
const P7M = fixture('signed.pdf.p7m');
const pdf = (mark) => Buffer.concat([PDF, Buffer.from(`\n%${mark}`)]);

async function accepted(email) {
  const desk = await offerDesk(app);
  const offer = await desk.sent({ email });
  const upload = (content, name = 'firmata.pdf') =>
    app.visitor().post(linkPath(offer, '/signing')).attach('file', content, name);
  await upload(PDF).expect(409);
  await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted' }).expect(200);
  const isWaiting = async () =>
    (await desk.admin.get('/api/admin/todo').expect(200)).text.includes(`/admin/offers/${offer.id}`);
  return { ...desk, offer, upload, isWaiting, signing: desk.path(offer, '/signing') };
}

test('a .p7m is known in each form that signing programs save, and never when cut short', () => {
  const lines = P7M.toString('base64').replace(/.{64}/g, '$&\r\n');
  const texts = [lines, `\ufeff${lines}`, `-----BEGIN PKCS7-----\n${lines}\n-----END PKCS7-----\n`];
  for (const file of [P7M, fixture('signed-stream.pdf.p7m'), ...texts.map((text) => Buffer.from(text))]) {
    expect(signedFormat(file)).toBe('p7m');
  }
  for (let length = 0; length < P7M.length; length += 7) expect(signedFormat(P7M.subarray(0, length))).toBeNull();
  expect(signedFormat(fixture('signature-only.p7s'))).toBe('detached');
});

test('the customer’s copy is stored once, told once, and downloaded as it came', async () => {
  const { admin, offer, upload, isWaiting, pdf: sentPdf } = await accepted('una@example.com');
  expect(await isWaiting()).toBe(true);
  await upload(fixture('cv.docx')).expect(415);
  expect((await upload(await sentPdf(offer)).expect(400)).body.message).toContain('senza firma');

  await Promise.all([upload(P7M, 'offerta.exe').expect(200), upload(P7M, 'offerta.exe').expect(200)]);
  const { body } = await app.visitor().get(linkPath(offer, '/signing')).expect(200);
  expect(body).toMatchObject({ isSigned: true, copies: [{ fileName: 'offerta.exe.p7m' }] });
  expect(await isWaiting()).toBe(false);
  expect(
    await app.sql(`select from outbox where kind = 'signed_copy_notice' and about_id = $1`, [offer.id]),
  ).toHaveLength(1);

  expect(await app.sql(`select from history where event = 'signed' and subject_id = $1`, [offer.id])).toHaveLength(1);

  const file = await admin.get(`/api/admin/signed-copies/${body.copies[0].id}`).responseType('blob').expect(200);
  expect(file.body).toEqual(P7M);
  expect(file.headers['content-disposition']).toMatch(/^attachment/);
  expect(await app.sql(`select from audit_entries where action = 'signed_copy.downloaded'`)).toHaveLength(1);
});

test('a removed copy can come back, and a full offer takes no more', async () => {
  const { admin, offer, upload, isWaiting, signing } = await accepted('due@example.com');
  const [copy] = (await admin.post(signing).attach('file', PDF, 'interno.pdf').expect(200)).body.copies;
  expect((await app.visitor().get(linkPath(offer, '/signing'))).body).toEqual({ isSigned: true, copies: [] });
  const setRemoved = (isRemoved) => admin.patch(`/api/admin/signed-copies/${copy.id}`).send({ isRemoved });
  await setRemoved(true).expect(200);
  expect(await isWaiting()).toBe(true);
  await setRemoved(false).expect(200);
  expect(await isWaiting()).toBe(false);
  for (const mark of [1, 2, 3, 4]) await upload(pdf(mark)).expect(200);
  await upload(pdf(5)).expect(409);
});

test('an offer signed elsewhere, or won before signatures were followed, waits for nothing', async () => {
  const { admin, offer, isWaiting, signing } = await accepted('tre@example.com');
  await admin.patch(signing).send({ isSignedElsewhere: true }).expect(200);
  expect(await isWaiting()).toBe(false);
  await admin.patch(signing).send({ isSignedElsewhere: false }).expect(200);
  expect(await isWaiting()).toBe(true);
  await app.sql('delete from signings where offer_id = $1', [offer.id]);
  expect(await isWaiting()).toBe(false);
});
