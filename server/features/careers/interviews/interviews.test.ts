import { expect, it } from 'vitest';
import { booked, invitationIn, readEvent } from '../../../../tests/support/bookings';
import { appWithMail } from '../../../../tests/support/mail';
import {
  changeSettings,
  FIRST_SLOT,
  SENDER,
  sendApplication,
  sendBooking,
  slotAfter,
} from '../../../../tests/support/requests';
import { makeToken } from '../../../../tests/support/tokens';

const { app, smtp } = appWithMail();
const THURSDAY = '2027-03-25T08:00:00.000Z';
const CUSTOMER = { firstName: 'Carla', lastName: 'Cliente', email: 'carla@example.com' };

async function invited(fields = {}, minutes = 45) {
  const recruiter = await app.member('recruiter');
  const { body } = await sendApplication(app.visitor(), fields).expect(201);
  const application = `/api/admin/job-applications/${body.id}`;
  const invite = () => recruiter.post(`${application}/interview`).send({ minutes });
  const { id, url } = (await invite().expect(200)).body;
  const link = `/api/interview/${url.split('/').at(-1)}`;
  const path = `/api/admin/interviews/${id}`;
  return {
    applicationId: body.id,
    application,
    recruiter,
    url,
    link,
    path,
    invite,
    open: () => app.visitor().get(link),
    book: (startsAt: string) => app.visitor().patch(link).send({ startsAt }),
    cancel: () => app.visitor().post(`${link}/cancel`),
    act: (action: string) => recruiter.post(`${path}/${action}`),
    decide: (status: string) =>
      recruiter.patch(`${application}/status`).send({ status, cancelInterview: false }).expect(200),
    read: async () => (await recruiter.get(`${application}/interview`).expect(200)).body,
  };
}

/** What the candidate has received since the last look. */
async function newMail() {
  await app.runJobs();
  const mails = smtp.to(SENDER.email).filter(({ subject }) => /colloquio|interview/i.test(subject ?? ''));
  await smtp.reset();
  return mails;
}
const newSubjects = async () => (await newMail()).map(({ subject }) => subject);

const takenOn = async (path: string, date = '2027-03-23') =>
  (await app.visitor().get(path).expect(200)).body.filter((slot) => slot.date === date).map(({ time }) => time);

it('is booked, moved and cancelled from its link, with one event in each calendar', async () => {
  const sales = 'sales@example.com';
  await app.member('sales');
  const { url, link, invite, open, book, cancel } = await invited({ language: 'en' });
  expect((await invite().expect(200)).body.url).toBe(url);
  expect(url).toMatch(/\/en\/interview\/[\w-]{43}$/);
  expect((await newMail()).map(({ text }) => text)).toEqual([expect.stringContaining(url)]);
  expect((await open().expect(200)).body).toEqual({
    state: 'invited',
    minutes: 45,
    startsAt: null,
    position: 'SOC specialist',
    meetingLink: null,
    phone: null,
  });

  const events = [];
  for (const step of [() => book(FIRST_SLOT), () => book(slotAfter(1)), cancel, () => book(THURSDAY)]) {
    await Promise.all([step().expect(200), step().expect(200)]);
    await app.runJobs();
    expect(smtp.to(sales)).toEqual([]);
    const [notice, ...more] = smtp.to('recruiter@example.com');
    expect([notice.subject, more]).toEqual([expect.stringContaining('dal candidato'), []]);
    const mails = await newMail();
    expect(mails).toHaveLength(1);
    expect(invitationIn(notice).sequence).toBe(invitationIn(mails[0]).sequence);
    events.push({ ...invitationIn(mails[0]), subject: mails[0].subject });
  }
  expect(events).toMatchObject([
    {
      method: 'REQUEST',
      sequence: '0',
      dtend: '2027-03-23T08:45:00Z',
      subject: 'Interview confirmed: 23 March, 09:00',
    },
    { method: 'REQUEST', sequence: '1', subject: 'Interview moved: 23 March, 09:15' },
    { method: 'CANCEL', sequence: '2' },
    { method: 'REQUEST', sequence: '3', subject: 'Interview confirmed: 25 March, 09:00' },
  ]);
  const file = readEvent((await app.visitor().get(`${link}/calendar`).expect(200)).text);
  expect(new Set([...events, file].map(({ uid }) => uid)).size).toBe(1);
});

it('is offered only where its whole length is open and free, and takes that from calls', async () => {
  await booked(app, { ...CUSTOMER, appointmentDate: slotAfter(4) });
  const { link, book } = await invited();
  const days = (await app.visitor().get('/api/appointments/days')).body;
  const lastTwo = days[0].slots.slice(-2);
  const taken = await takenOn(`${link}/booked-slots`);
  expect(taken.slice(0, 3)).toEqual(['09:30', '09:45', '10:00']);
  expect(taken.slice(-2)).toEqual(lastTwo.map(({ time }) => time));
  for (const time of [slotAfter(2), lastTwo[0].startsAt])
    expect((await book(time).expect(409)).body.code).toBe('slot_taken');
  expect((await book('2027-03-27T08:00:00Z').expect(400)).body.message).toMatch(/^Orario/);

  await book(FIRST_SLOT).expect(200);
  expect(await takenOn('/api/appointments/booked-slots')).toEqual(['09:00', '09:15', '09:30', '10:00']);
  await sendBooking(app.visitor(), { ...CUSTOMER, appointmentDate: slotAfter(2) }).expect(409);
  await changeSettings(await app.admin(), 'availability', { dailyCap: 2 });
  await sendBooking(app.visitor(), { ...CUSTOMER, appointmentDate: slotAfter(10) }).expect(409);
});

it('gives a contested time to one of the candidates and customers who ask at once', async () => {
  const [first, second] = [await invited(), await invited({ email: 'altra@example.com' })];
  const call = sendBooking(app.visitor(), { ...CUSTOMER, appointmentDate: slotAfter(2) });
  const answers = await Promise.all([first.book(FIRST_SLOT), second.book(slotAfter(1)), call]);
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(2);
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
});

it('can’t overlap a call even for writers that take no lock', async () => {
  await invited();
  await (await booked(app, { ...CUSTOMER, appointmentDate: slotAfter(1) })).cancel().expect(200);
  const slowly = (statement: string) => app.sql(`${statement}; select pg_sleep(0.1)`);
  const outcomes = await Promise.allSettled([
    slowly(`update interviews set status = 'scheduled', starts_at = '${FIRST_SLOT}', ends_at = '${slotAfter(3)}'`),
    slowly(`update appointments set status = 'scheduled'`),
  ]);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: '23P01' } }]);
});

it('is only busy time to sales, as a call is to a recruiter', async () => {
  const { book, recruiter } = await invited();
  await book(FIRST_SLOT).expect(200);
  await booked(app, { ...CUSTOMER, appointmentDate: slotAfter(8) });
  const sales = await app.member('sales');
  const tuesday = async (client, path: string) => (await client.get(`/api/admin/${path}`).expect(200)).body.days[1];
  const [interviews, bookings] = [[{ time: '09:00', minutes: 45, lastName: SENDER.lastName }], [{ time: '11:00' }]];
  expect(await tuesday(sales, 'week')).toMatchObject({
    interviews: [],
    bookings,
    busy: [{ from: '09:00', to: '09:45' }],
  });
  expect(await tuesday(recruiter, 'interview-week')).toMatchObject({
    interviews,
    bookings: [],
    busy: [{ from: '11:00', to: '11:15' }],
  });
  expect(await tuesday(await app.admin(), 'week')).toMatchObject({ interviews, bookings, busy: [] });
  for (const path of ['appointments', 'todo', 'call-alerts']) {
    expect((await sales.get(`/api/admin/${path}`).expect(200)).text).not.toContain(SENDER.lastName);
  }
});

it('is moved, postponed and cancelled by the recruiter, but not from a stale page', async () => {
  const { recruiter, path, link, book, open, act, invite, url } = await invited();
  await book(FIRST_SLOT).expect(200);
  await newMail();
  const evening = '2027-03-23T16:45:00.000Z';
  expect((await recruiter.get(`${path}/slot-check`).query({ startsAt: evening })).body).toEqual({
    isTaken: false,
    warnings: ['outside_hours'],
  });
  await recruiter.patch(path).send({ startsAt: evening }).expect(409);
  await recruiter.patch(path).send({ startsAt: THURSDAY, expectedStartsAt: null }).expect(409);
  const moved = await recruiter
    .patch(path)
    .send({ startsAt: evening, overrideRules: true, expectedStartsAt: FIRST_SLOT });
  expect(moved.body).toMatchObject({ startsAt: evening, clashes: [] });
  await recruiter.patch(path).send({ startsAt: THURSDAY }).expect(200);
  await newMail();

  await act('postpone').expect(200);
  expect((await newMail()).map(invitationIn)).toMatchObject([{ method: 'CANCEL' }]);
  expect(await takenOn(`${link}/booked-slots`, '2027-03-25')).toContain('09:00');
  await book(THURSDAY).expect(409);
  await book(FIRST_SLOT).expect(200);
  await newMail();
  await Promise.all([act('resend').expect(200), act('resend').expect(200)]);
  expect(await newSubjects()).toEqual(['Colloquio confermato: 23 marzo, 09:00']);

  await Promise.all([act('cancel').expect(200), act('cancel').expect(200)]);
  const mails = await newMail();
  expect(mails.map(invitationIn)).toMatchObject([{ method: 'CANCEL' }]);
  expect(mails[0].text).not.toContain(url);
  await open().expect(410);
  await act('resend').expect(409);
  expect(await takenOn('/api/appointments/booked-slots')).toEqual([]);
  expect((await invite().expect(200)).body.url).not.toBe(url);
});

it('tells only how it stands once a mail server that was down is back', async () => {
  const { book } = await invited();
  await book(FIRST_SLOT).expect(200);
  app.clock.set(new Date(+app.clock.now() + 60_000).toISOString());
  await book(THURSDAY).expect(200);
  expect(await newSubjects()).toEqual(['Colloquio confermato: 25 marzo, 09:00']);
});

it('withdraws the recruiter’s own invitation, if it has not gone when its link ends', async () => {
  const recruiter = await app.member('recruiter');
  const application = `/api/admin/job-applications/${(await sendApplication(app.visitor()).expect(201)).body.id}`;
  const message = { subject: 'Colloquio', body: 'Scegli un orario.' };
  await recruiter
    .patch(`${application}/status`)
    .send({ status: 'interview', message, interview: { minutes: 30 } })
    .expect(200);
  const { interview } = (await recruiter.get(`${application}/interview`)).body;
  await recruiter.post(`/api/admin/interviews/${interview.id}/cancel`).expect(200);
  expect(await newMail()).toEqual([]);
});

it('sends one invitation while the recruiter’s own waits, and another when the length changes', async () => {
  const recruiter = await app.member('recruiter');
  const application = `/api/admin/job-applications/${(await sendApplication(app.visitor()).expect(201)).body.id}`;
  const message = { subject: 'Il tuo colloquio', body: 'Scegli un orario.' };
  const decision = { status: 'interview', message, interview: { minutes: 30 } };
  await recruiter.patch(`${application}/status`).send(decision).expect(200);
  const invite = (minutes: number) => recruiter.post(`${application}/interview`).send({ minutes }).expect(200);
  await invite(30);
  expect(await newSubjects()).toEqual([message.subject]);
  for (const minutes of [45, 60]) {
    await invite(minutes);
    expect((await newMail()).map(({ text }) => text)).toEqual([expect.stringContaining(`${minutes} minuti`)]);
  }
});

it('doesn’t ask someone who has booked to choose a time', async () => {
  const { book, decide, recruiter, application } = await invited();
  await book(FIRST_SLOT).expect(200);
  await decide('reviewed');
  await newMail();
  const message = { subject: 'Colloquio', body: 'Scegli un orario.' };
  const decision = { status: 'interview', message, interview: { minutes: 30 } };
  await recruiter.patch(`${application}/status`).send(decision).expect(409);
  expect(await newMail()).toEqual([]);
});

it('has a dead link after a decision, unless it was booked and kept', async () => {
  const { open, book, cancel, decide, invite, read } = await invited();
  await decide('rejected');
  expect(await newMail()).toEqual([]);
  await open().expect(410);
  await book(FIRST_SLOT).expect(410);
  await invite().expect(409);
  expect((await read()).interview.url).toBeNull();

  await decide('interview');
  await book(FIRST_SLOT).expect(200);
  await decide('rejected');
  await open().expect(200);
  expect((await cancel().expect(200)).body.state).toBe('withdrawn');
  await open().expect(410);
});

it.each(['rejected', 'cancelled'])('only clears the calendar when it is postponed and then %s', async (end) => {
  const { book, act, decide, url } = await invited();
  await book(FIRST_SLOT).expect(200);
  await newMail();
  await act('postpone').expect(200);
  await (end === 'rejected' ? decide(end) : act('cancel').expect(200));
  const mails = await newMail();
  expect(mails.map(invitationIn)).toMatchObject([{ method: 'CANCEL' }]);
  expect(mails[0].subject).toBe('Colloquio annullato: 23 marzo, 09:00');
  expect(mails[0].text).not.toContain(url);
});

it('is reminded once, follows the meeting link, can’t change once begun, and can have a second round', async () => {
  const { book, cancel, recruiter, path, application } = await invited();
  await book(THURSDAY).expect(200);
  await newMail();
  await changeSettings(await app.admin(), 'availability', { meetingLink: 'https://meet.example/all' });
  expect((await newMail()).map(invitationIn)).toMatchObject([{ location: 'https://meet.example/all' }]);
  await recruiter.patch(`${path}/link`).send({ meetingLink: 'https://meet.example/own' }).expect(200);
  expect((await newMail()).map(invitationIn)).toMatchObject([{ location: 'https://meet.example/own' }]);

  const reminders = [];
  for (const instant of ['2027-03-24T07:59:00Z', '2027-03-24T08:00:00Z', '2027-03-25T07:00:00Z']) {
    app.clock.set(instant);
    await app.runJob('interview-reminders');
    reminders.push(await newSubjects());
  }
  expect(reminders).toEqual([[], ['Promemoria del tuo colloquio: 25 marzo, 09:00'], []]);

  app.clock.set('2027-03-25T09:00:00Z');
  await cancel().expect(409);
  await book('2027-03-26T09:00:00Z').expect(409);
  const later = await app.member('recruiter');
  await later.post(`${application}/interview`).send({ minutes: 90 }).expect(200);
  expect((await later.get(`${application}/interview`)).body).toMatchObject({
    interview: { state: 'invited', minutes: 90 },
    earlier: [THURSDAY],
  });
  await later.post(`${path}/postpone`).expect(409);
});

it('can be changed ten times a day from its link, and cancelled always', async () => {
  const { book, cancel } = await invited();
  for (let index = 0; index < 10; index++) await book(slotAfter(index % 2)).expect(200);
  await book(THURSDAY).expect(429);
  await cancel().expect(200);
});

it('is in Da fare on its day, while it clashes, and when nobody has booked it for three days', async () => {
  const { book, path } = await invited();
  await invited({ email: 'altra@example.com', lastName: 'Lenta' });
  await book(THURSDAY).expect(200);
  const todo = async () => {
    const { groups } = (await (await app.member('recruiter')).get('/api/admin/todo').expect(200)).body;
    return Object.fromEntries(groups.map(({ group, items }) => [group, items.map(({ name }) => name)]));
  };
  expect(await todo()).toEqual({});
  await changeSettings(await app.admin(), 'availability', {
    closures: [{ from: '2027-03-25', to: '2027-03-25', reason: null }],
  });
  expect(await todo()).toEqual({ interviews_clashing: ['Niccolò D’Alì'] });
  await (await app.member('recruiter')).post(`${path}/keep`).expect(200);
  app.clock.set('2027-03-25T07:00:00Z');
  expect((await todo()).interviews_today).toEqual(['Niccolò D’Alì']);
  app.clock.set('2027-03-26T07:00:00Z');
  expect(await todo()).toEqual({ interviews_unbooked: ['Niccolò Lenta'] });
});

it('keeps its application from deletion and retention, but not from erasure', async () => {
  const { book, open, recruiter, applicationId, url } = await invited();
  await book(FIRST_SLOT).expect(200);
  await recruiter.post('/api/admin/job-applications/bulk').send({ action: 'delete', ids: [applicationId] });
  await app.sql(`update job_applications set created_at = '2020-01-01'`);
  await app.runJob('apply-retention');
  await open().expect(200);

  const admin = await app.admin();
  const held = await admin.post('/api/admin/privacy/lookup').send({ email: SENDER.email }).expect(200);
  expect(held.body.upcomingCalls).toBe(1);
  expect(held.text).toContain('Durata in minuti');
  expect(held.text).not.toContain(url);
  await admin.post('/api/admin/privacy/erase').send({ email: SENDER.email }).expect(200);
  await open().expect(404);
  expect(await takenOn('/api/appointments/booked-slots')).toEqual([]);
});

it('keeps its link from a read-only token', async () => {
  const { application, recruiter, url } = await invited();
  const { client } = await makeToken(app, recruiter, { readOnly: true });
  expect((await client.get(`${application}/interview`).expect(200)).text).not.toContain(url);
});

it('spam suspends an invitation, and is refused while an interview is booked', async () => {
  const { book, open, recruiter, application } = await invited();
  const mark = (isSpam: boolean) => recruiter.patch(`${application}/spam`).send({ isSpam });
  await mark(true).expect(200);
  await open().expect(410);
  await mark(false).expect(200);
  await book(FIRST_SLOT).expect(200);
  expect((await mark(true).expect(409)).body.message).toContain('prima annullalo');
  expect((await open().expect(200)).body.state).toBe('upcoming');
});

it.each(['cancel', 'postpone'])('a stale page can’t %s a time that it has not seen', async (action) => {
  const { book, act, read } = await invited();
  await book(THURSDAY).expect(200);
  for (const expectedStartsAt of [null, FIRST_SLOT]) await act(action).send({ expectedStartsAt }).expect(409);
  expect((await read()).interview.state).toBe('upcoming');
  await act(action).send({ expectedStartsAt: THURSDAY }).expect(200);
  await act(action).send({ expectedStartsAt: THURSDAY }).expect(200);
});

it('a resend goes at once after the mail was refused, or the candidate cancelled', async () => {
  smtp.setMode('refuse');
  const { book, cancel, act } = await invited();
  await app.runJobs();
  smtp.setMode('accept');
  await act('resend').expect(200);
  expect(await newMail()).toHaveLength(1);
  await book(FIRST_SLOT).expect(200);
  await cancel().expect(200);
  await newMail();
  await act('resend').expect(200);
  expect(await newMail()).toHaveLength(1);
});

it('the team’s changes use up none of the candidate’s', async () => {
  const { book, recruiter, path } = await invited();
  for (let change = 0; change < 10; change++) {
    await recruiter
      .patch(path)
      .send({ startsAt: slotAfter(change) })
      .expect(200);
  }
  await book(THURSDAY).expect(200);
});

it('leaves each step in the application’s history, with the member who took it', async () => {
  const { application, recruiter, path, book, cancel, act } = await invited();
  const setLink = () => recruiter.patch(`${path}/link`).send({ meetingLink: 'https://meet.example.com/a' });
  const steps = [() => book(FIRST_SLOT), setLink, () => book(THURSDAY), cancel, () => act('cancel')];
  for (const step of steps) {
    app.clock.advance(1000);
    await step().expect(200);
  }
  const { body } = await recruiter.get(`${application}/history`).expect(200);
  expect(body.filter(({ event }) => event === 'interview').toReversed()).toMatchObject([
    { memberId: expect.any(String), details: { step: 'invited', isByCandidate: false } },
    { memberId: null, details: { step: 'booked', isByCandidate: true, startsAt: FIRST_SLOT } },
    { memberId: null, details: { step: 'moved', startsAt: THURSDAY } },
    { memberId: null, details: { step: 'cancelled', startsAt: null } },
    { memberId: expect.any(String), details: { step: 'withdrawn' } },
  ]);
});

it('keeps a meeting link that a stale page has not seen', async () => {
  const { recruiter, path, read } = await invited();
  const save = (meetingLink: string) =>
    recruiter.patch(`${path}/link`).send({ meetingLink, expected: { meetingLink: null } });
  await save('https://meet.example.com/a').expect(200);
  await save('https://meet.example.com/a').expect(200);
  await save('https://meet.example.com/b').expect(409);
  expect((await read()).interview.meetingLink).toBe('https://meet.example.com/a');
});
