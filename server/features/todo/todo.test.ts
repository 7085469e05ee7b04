import { todoWhen } from '@shared/rules/todo';
import { describe, expect, it } from 'vitest';
import { NOW } from '../../../tests/support/app';
import { appWithMail } from '../../../tests/support/mail';
import {
  changeSettings,
  fixture,
  sendApplication,
  sendBooking,
  sendContact,
  sendQuote,
  slotAfter,
} from '../../../tests/support/requests';

const { app, smtp } = appWithMail();

const read = async () => (await (await app.admin()).get('/api/admin/todo').expect(200)).body.groups;
const counts = async () => Object.fromEntries((await read()).map(({ group, items }) => [group, items.length]));
const setStatus = async (list: string, id: string, status: string) =>
  (await app.admin()).patch(`/api/admin/${list}/${id}/status`).send({ status }).expect(200);

describe('"Da fare"', () => {
  it('lists requests and candidates until they are answered, oldest first, and never spam or imported leads', async () => {
    const { body: quote } = await sendQuote(app.visitor());
    app.clock.advance(1000);
    const { body: contact } = await sendContact(app.visitor());
    const { body: application } = await sendApplication(app.visitor());
    await sendContact(app.visitor(), { formCheck: 'x' });
    await (await app.admin())
      .post('/api/admin/contacts/import')
      .attach('file', fixture('leads-clean.csv'), 'leads.csv')
      .expect(200);

    expect(await read()).toMatchObject([
      {
        group: 'unanswered',
        items: [{ href: `/admin/quotes?id=${quote.id}`, at: new Date(NOW).toISOString() }, { company: 'Più Metalli' }],
      },
      { group: 'candidates', items: [{ name: 'Niccolò D’Alì' }] },
    ]);

    await setStatus('contacts', contact.id, 'answered');
    await setStatus('job-applications', application.id, 'interview');
    await setStatus('soc-quotes', quote.id, 'reviewed');
    expect(await counts()).toEqual({ unanswered: 1 });
    await setStatus('soc-quotes', quote.id, 'quoted');
    expect(await counts()).toEqual({ deals_without_step: 1 });
  });

  it('flags today’s call while it has neither link nor phone', async () => {
    await sendBooking(app.visitor()).expect(201);
    await sendBooking(app.visitor(), { appointmentDate: slotAfter(1), phone: '02 5550 0101' }).expect(201);
    expect(await read()).toEqual([]);

    app.clock.set('2027-03-22T23:00:00Z');
    expect(await read()).toMatchObject([
      { group: 'calls_today', items: [{ isUnreachable: true }, { isUnreachable: false }] },
    ]);
    await changeSettings(await app.admin(), 'availability', { meetingLink: 'https://meet.example.com/a' });
    expect(await read()).toMatchObject([{ items: [{ isUnreachable: false }, { isUnreachable: false }] }]);
  });

  it('follows a call to its outcome, its offer and the offer’s last days', async () => {
    const { body: call } = await sendBooking(app.visitor());
    app.clock.set(slotAfter(1));
    expect(await counts()).toEqual({ calls_without_outcome: 1 });
    await setStatus('appointments', call.id, 'completed');
    expect(await counts()).toEqual({ calls_without_offer: 1 });

    const admin = await app.admin();
    const { body: offer } = await admin
      .post('/api/admin/offers')
      .send({ socQuoteId: (await sendQuote(app.visitor())).body.id })
      .expect(201);
    await admin.post(`/api/admin/offers/${offer.id}/send`).send({ version: 1 }).expect(200);
    expect(await read()).toEqual([]);

    const [{ last }] = await app.sql('select valid_until::text as last from offers');
    app.clock.set(new Date(Date.parse(last) - 7 * 86_400_000));
    expect(await read()).toMatchObject([{ group: 'offers_expiring', items: [{ href: `/admin/offers/${offer.id}` }] }]);
  });

  it('shows a follow-up from its day until a call is held', async () => {
    const { body: call } = await sendBooking(app.visitor(), { appointmentDate: '2027-03-25T08:00:00Z' });
    await app.sql(`update people set follow_up_date = '2027-03-23'`);
    expect(await read()).toEqual([]);
    app.clock.set('2027-03-22T23:00:00Z');
    expect(await counts()).toEqual({ follow_ups: 1 });
    app.clock.set('2027-03-25T09:00:00Z');
    await setStatus('appointments', call.id, 'completed');
    expect(await counts()).toEqual({ calls_without_offer: 1 });
  });

  it('lets a held call that needs no offer be dismissed, and put back', async () => {
    const { body: call } = await sendBooking(app.visitor());
    const admin = await app.admin();
    const dismiss = (isDismissed: boolean) => admin.patch(`/api/admin/todo/calls/${call.id}`).send({ isDismissed });
    await dismiss(true).expect(409);
    await setStatus('appointments', call.id, 'completed');

    for (const _ of [1, 2]) await dismiss(true).expect(204);
    expect((await admin.get('/api/admin/todo')).body).toMatchObject({ groups: [], dismissed: [{ id: call.id }] });
    await dismiss(false).expect(204);
    expect(await counts()).toEqual({ calls_without_offer: 1 });
  });

  it('leaves out the follow-up of someone whose every request is spam', async () => {
    const ids = [(await sendContact(app.visitor())).body.id, (await sendQuote(app.visitor())).body.id];
    await app.sql(`update people set follow_up_date = '2027-03-22'`);
    const admin = await app.admin();
    await admin.patch(`/api/admin/contacts/${ids[0]}/spam`).send({ isSpam: true }).expect(200);
    expect(await counts()).toEqual({ unanswered: 1, follow_ups: 1 });
    await admin.patch(`/api/admin/soc-quotes/${ids[1]}/spam`).send({ isSpam: true }).expect(200);
    expect(await read()).toEqual([]);
  });

  it('says when a group holds more than it shows', async () => {
    await app.sql(
      `insert into contact_requests (first_name, last_name, email, service) select 'A', 'B', 'a@example.com', 'ai' from generate_series(1, 31)`,
    );
    expect((await read()).map(({ items, hasMore }) => [items.length, hasMore])).toEqual([[30, true]]);
  });
});

describe('the morning mail', () => {
  async function mailedAt(time: string) {
    app.clock.set(time);
    await app.runJob('mail-todo');
    return smtp.to('admin@example.com').filter(({ subject }) => subject.startsWith('Da fare'));
  }

  it('goes once on a working morning, with a link to each item', async () => {
    const { body } = await sendContact(app.visitor());
    await mailedAt('2027-03-24T06:30:00Z');
    const mails = await mailedAt('2027-03-24T06:40:00Z');

    expect(mails).toHaveLength(1);
    expect(mails[0].text).toContain('Niccolò D’Alì · Più Metalli · l’altro ieri');
    expect(mails[0].links).toContain(`${app.url}/admin/contacts?id=${body.id}`);
  });

  it('stays away when the list is empty or only demo data, on days off, after noon, and when switched off', async () => {
    expect(await mailedAt('2027-03-23T06:30:00Z')).toEqual([]);
    await sendContact(app.visitor());
    for (const time of ['2027-03-24T11:00:00Z', '2027-03-27T06:30:00Z', '2027-03-29T05:30:00Z'])
      expect(await mailedAt(time)).toEqual([]);

    await app.sql('update contact_requests set is_demo = true');
    expect(await mailedAt('2027-03-30T05:30:00Z')).toEqual([]);
    await app.sql('update contact_requests set is_demo = false');
    await changeSettings(await app.admin(), 'todo', { morningMail: false });
    expect(await mailedAt('2027-03-31T05:30:00Z')).toEqual([]);
  });
});

it.each([
  ['unanswered', '2027-03-22T08:30:00Z', 'just now'],
  ['unanswered', '2027-03-21T20:00:00Z', '13 hours ago'],
  ['candidates', '2027-03-12T20:00:00Z', '10 days ago'],
  ['calls_today', '2027-03-22T14:15:00Z', '15:15'],
  ['offers_expiring', '2027-03-23', 'expires tomorrow'],
  ['offers_expiring', '2027-03-19', 'expired 3 days ago'],
  ['follow_ups', '2027-03-22', 'today'],
])('words %s at %s as "%s"', (group, at, words) => {
  expect(todoWhen(group, new Date(at), new Date(NOW), 'en')).toBe(words);
});
