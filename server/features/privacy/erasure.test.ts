import { expect, test, vi } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath } from '../../../tests/support/offers';
import { eraseOf, leaveTraces, OTTONE, rowsHolding, tracesOf, ZELDA } from '../../../tests/support/privacy';
import { sendApplication, sendBooking, sendContact, sendQuote, slotAfter } from '../../../tests/support/requests';
import { report } from '../../../tests/support/traffic';
import { rememberUser } from '../../platform/users';

const { app } = appWithMail();
const { email } = ZELDA.sender;

test('erasure leaves no trace in any table, and touches neither another person nor the reports', async () => {
  const zelda = await leaveTraces(app, ZELDA);
  await leaveTraces(app, OTTONE);
  await zelda.answer('declined');
  await zelda.admin.post('/api/admin/privacy/requests').send({ email, kind: 'export' }).expect(201);
  const user = await rememberUser(app.ctx.db, { email, firstName: 'Zelda' }, app.clock.now());
  await app.sql(
    `insert into sessions select 'hers', jsonb_set(sess::jsonb, '{passport,user,user}', $1), expire from sessions limit 1`,
    [JSON.stringify(user)],
  );
  await app.runJob('mail-todo');
  await sendContact(app.visitor(), ZELDA.sender).expect(201);
  const theirIds = await app.sql(
    `select id from people where email = $1 union select id from contact_requests where email = $1
     union select id from soc_quotes where email = $1 union select id from appointments where email = $1
     union select id from job_applications where email = $1 union select id from offers where email = $1
     union select id from outbox where $1 in (recipient, reply_to)`,
    [email],
  );
  const traces = [...tracesOf(ZELDA), '3337654321', ...theirIds.map(({ id }) => id)];
  expect(Object.keys(await rowsHolding(app, traces)).sort()).toEqual([
    ...['application_opinions', 'appointments', 'companies', 'company_people'],
    ...['contact_requests', 'conversions', 'cv_files', 'cv_texts', 'deal_links', 'deals'],
    ...['graphile_worker._private_jobs', 'history', 'interviews'],
    ...[
      'job_applications',
      'mail_attachments',
      'message_attachments',
      'message_drafts',
      'messages',
      'offer_files',
      'offers',
      'outbox',
      'people',
      'privacy_requests',
    ],
    ...['sessions', 'soc_quotes', 'stored_answers', 'users'],
  ]);
  const other = await rowsHolding(app, tracesOf(OTTONE));
  const reports = async () => [
    await report(app, '/conversions'),
    await app.sql('select * from daily_traffic order by dimension, key'),
  ];
  const totals = await reports();

  const receipt = await eraseOf(zelda.admin, ` ${email.toUpperCase()}`);

  expect(await rowsHolding(app, traces)).toEqual({});
  const withoutMorningMail = other.outbox?.filter((row) => !row.includes(',todo,'));
  expect(withoutMorningMail).toHaveLength(Number(other.outbox?.length) - 1);
  expect(await rowsHolding(app, tracesOf(OTTONE))).toEqual({ ...other, outbox: withoutMorningMail });
  expect(await reports()).toEqual(totals);
  expect(await app.sql('select from conversions where session_id is not null and subject_id is null')).toEqual([]);
  expect(receipt).toMatchObject({
    email: null,
    outcome: { counts: { profile: 1, contacts: 3, cvs: 1, visits: 1, account: 1 }, keptOffers: 0, cancelledCalls: 1 },
  });
  expect(app.logs.join()).not.toContain(ZELDA.word);
  await sendBooking(app.visitor(), { appointmentDate: slotAfter(ZELDA.slot) }).expect(201);
});

test('a won offer stays with its PDF, its link stops working, and the receipt says so', async () => {
  const { admin, desk, offer, answer } = await leaveTraces(app, ZELDA);
  expect((await answer('accepted')).ok).toBe(true);
  const pdf = await desk.pdf(offer);

  expect((await eraseOf(admin, email)).outcome.keptOffers).toBe(1);

  expect(await rowsHolding(app, tracesOf(ZELDA))).toEqual({ offers: [expect.stringContaining(',won,')] });
  expect(await desk.read(offer)).toMatchObject({ state: 'won', link: null, personId: null });
  expect(await desk.pdf(offer)).toEqual(pdf);
  await app.visitor().get(linkPath(offer)).expect(404);
  expect((await eraseOf(admin, email)).outcome).toEqual(expect.objectContaining({ counts: {}, keptOffers: 1 }));

  await admin.patch(desk.path(offer, '/status')).send({ status: 'sent' }).expect(200);
  await admin.post(desk.path(offer, '/resend')).expect(409);
});

test('what went to a mistyped address goes with the person it was merged into', async () => {
  const typo = { ...ZELDA.sender, email: 'zelda@zafferano.exmaple' };
  const { admin, desk } = await leaveTraces(app, ZELDA);
  const offer = await desk.sent(typo);
  await app.runJobs();
  await admin
    .patch(`/api/admin/people/${offer.personId}`)
    .send({ ...ZELDA.sender, merge: true })
    .expect(200);

  await eraseOf(admin, email);

  expect(await rowsHolding(app, tracesOf(ZELDA))).toEqual({});
});

test('erasing the owner’s or the firm’s own address keeps the owner signed in, and others’ mail', async () => {
  const admin = await app.admin();
  await sendContact(app.visitor(), OTTONE.sender).expect(201);
  const other = await rowsHolding(app, tracesOf(OTTONE));
  const firm = (await app.ctx.settings.get()).contacts.email;
  for (const own of [app.ctx.config.adminEmail, firm]) {
    await sendContact(app.visitor(), { ...ZELDA.sender, email: own }).expect(201);
    await eraseOf(admin, own);
  }
  expect(await rowsHolding(app, tracesOf(ZELDA))).toEqual({});
  expect(await rowsHolding(app, tracesOf(OTTONE))).toEqual(other);
  await admin.get('/api/admin/contacts').expect(200);
});

test('a submission that waits behind an erasure is stored whole, as a new person', async () => {
  const { admin, contact } = await leaveTraces(app, ZELDA);
  const waiting = (count: number) =>
    vi.waitFor(async () => {
      const blocked = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      expect(await app.sql(blocked)).toHaveLength(count);
    }, 10_000);
  const holder = await app.ctx.pool.connect();
  await holder.query(`begin; select from contact_requests where id = '${contact.id}' for update`);
  const erasure = eraseOf(admin, email);
  await waiting(1);
  const late = sendQuote(app.visitor(), ZELDA.sender).then(({ body }) => body.id);
  await waiting(2);
  await sendApplication(app.visitor(), ZELDA.sender).expect(201);
  await holder.query('commit');
  holder.release();
  const [, lateId] = await Promise.all([erasure, late]);

  expect(await app.sql('select q.id, p.notes from soc_quotes q join people p on p.id = q.person_id')).toEqual([
    { id: lateId, notes: [] },
  ]);
  expect((await app.sql('select kind from outbox order by 1')).map(({ kind }) => kind)).toEqual([
    ...['application_notice', 'application_receipt', 'quote_notice', 'quote_receipt'],
  ]);
  expect([await app.count('contact_requests'), await app.count('cv_files')]).toEqual([0, 1]);
});
