import { expect, it } from 'vitest';
import { appForTests } from './support/app';
import { FIRST_SLOT, FORMS, POSITION, sendBooking, sendContact, slotAfter } from './support/requests';

const app = appForTests();

it.each(FORMS)('the notes of a $kind are not overwritten from a stale page', async ({ kind, send, list }) => {
  const admin = await app.admin();
  const path = `${list}/${(await send(app.visitor()).expect(201)).body.id}`;
  const field = kind === 'appointment' ? 'adminNotes' : 'notes';
  const save = (text: string, read?: string | null) =>
    admin.patch(`${path}/status`).send({ [field]: text, expected: read === undefined ? read : { [field]: read } });

  await save('Dalla scrivania', null).expect(200);
  await save('Dalla scrivania', null).expect(200);
  expect((await save('Dal telefono', null).expect(409)).body.message).toContain('modificati altrove');
  expect((await admin.get(path)).body[field]).toBe('Dalla scrivania');
  await save('Dal telefono', 'Dalla scrivania').expect(200);
  await save('Da un programma').expect(200);
});

it('of two saves that start from the same settings, one wins', async () => {
  const admin = await app.admin();
  const { availability } = (await admin.get('/api/admin/settings')).body;
  const save = (changes: object) =>
    admin.put('/api/admin/settings/availability').send({ ...availability, ...changes, expected: availability });
  const answers = await Promise.all([
    save({ closures: [{ from: '2027-04-01', to: '2027-04-02' }] }),
    save({ meetingLink: 'https://meet.example.com/a' }),
  ]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const stored = (await admin.get('/api/admin/settings')).body.availability;
  expect(stored).toEqual(answers.find(({ ok }) => ok)?.body);
});

it('a call that has moved is neither cancelled nor moved from the page that shows its old time', async () => {
  const admin = await app.admin();
  const path = `/api/admin/appointments/${(await sendBooking(app.visitor()).expect(201)).body.id}`;
  const expected = { status: 'scheduled', appointmentDate: FIRST_SLOT };
  await admin
    .patch(path)
    .send({ appointmentDate: slotAfter(1), expected })
    .expect(200);
  await admin
    .patch(path)
    .send({ appointmentDate: slotAfter(2), expected })
    .expect(409);
  await admin.patch(`${path}/status`).send({ status: 'cancelled', expected }).expect(409);
  await admin.patch(`${path}/status`).send({ expected }).expect(400);
});

it('a position is not overwritten, though it may have been switched off meanwhile', async () => {
  const admin = await app.admin();
  const { id } = (await admin.post('/api/admin/job-positions').send(POSITION).expect(201)).body;
  const path = `/api/admin/job-positions/${id}`;
  await admin.patch(`${path}/toggle`).send({ isActive: false }).expect(200);
  await admin
    .put(path)
    .send({ ...POSITION, location: 'Roma', expected: POSITION })
    .expect(200);
  await admin
    .put(path)
    .send({ ...POSITION, title: 'Analista', expected: POSITION })
    .expect(409);
});

it('a person’s name, note and follow-up are not overwritten', async () => {
  const admin = await app.admin();
  await sendContact(app.visitor()).expect(201);
  const [{ personId, firstName, lastName, email }] = (await admin.get('/api/admin/contacts')).body;
  const path = `/api/admin/people/${personId}`;
  const expected = { firstName, lastName, email };
  await admin
    .patch(path)
    .send({ ...expected, email: 'giusto@example.com', expected })
    .expect(200);
  await admin
    .patch(path)
    .send({ ...expected, firstName: 'Nicola', expected })
    .expect(409);

  const note = `${path}/notes/${(await admin.post(`${path}/notes`).send({ text: 'uno' })).body.id}`;
  await admin
    .put(note)
    .send({ text: 'due', expected: { text: 'uno' } })
    .expect(204);
  await admin
    .put(note)
    .send({ text: 'tre', expected: { text: 'uno' } })
    .expect(409);

  const followUp = (followUpDate: string) =>
    admin.put(`${path}/follow-up`).send({ followUpDate, expected: { followUpDate: null } });
  await followUp('2027-04-01').expect(204);
  await followUp('2027-05-01').expect(409);
});
