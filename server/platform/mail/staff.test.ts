import { describe, expect, it } from 'vitest';
import { booked, invitationIn } from '../../../tests/support/bookings';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath, offerDesk } from '../../../tests/support/offers';
import { exportOf } from '../../../tests/support/privacy';
import { SENDER, sendApplication, sendContact, sendQuote, slotAfter } from '../../../tests/support/requests';
import { readdressStaffMail } from './staff';

const { app, smtp } = appWithMail();
const [ADMIN, SALES, RECRUITER] = ['admin@example.com', 'sales@example.com', 'recruiter@example.com'];
const ROOM = 'https://meet.example.com/room';

async function team() {
  await app.admin();
  for (const role of ['sales', 'recruiter', 'editor']) await app.member(role);
  await app.sql(`update members set language = 'en' where role is not null`);
}
const assignTo = (email: string, lead = SENDER.email) =>
  app.sql('update people set assignee_id = (select id from members where email = $1) where email = $2', [email, lead]);
async function inbox(address: string) {
  await app.runJobs();
  return smtp.to(address);
}
const titles = async (address: string) => (await inbox(address)).map(({ subject }) => subject.split(':')[0]);

describe('a notice', () => {
  it('goes to those who have its area, each in their language', async () => {
    await team();
    await sendContact(app.visitor()).expect(201);
    await app.runJobs();
    await sendQuote(app.visitor()).expect(201);
    await app.runJobs();
    await sendApplication(app.visitor()).expect(201);
    expect(await titles(ADMIN)).toEqual([
      'Nuovo messaggio',
      'Nuova richiesta di preventivo',
      'Nuova candidatura spontanea',
    ]);
    expect(await titles(SALES)).toEqual(['New message', 'New quote request']);
    expect(await titles(RECRUITER)).toEqual(['New open application']);
    expect(await titles('editor@example.com')).toEqual([]);
    expect((await inbox(SALES))[0].text).toMatch(/Language.*Italian.*Open the request/s);
  });

  it('goes to the assignee alone, for as long as they have the area', async () => {
    await team();
    const offer = await (await offerDesk(app)).sent();
    await assignTo(SALES);
    await app.runJobs();
    await smtp.reset();
    await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'declined' }).expect(200);
    expect(await titles(SALES)).toEqual([expect.stringMatching(/declined$/)]);
    expect(await titles(ADMIN)).toEqual([]);

    await app.sql(`update members set role = 'editor' where email = $1`, [SALES]);
    await sendContact(app.visitor()).expect(201);
    expect(await titles(ADMIN)).toEqual(['Nuovo messaggio']);
    expect(await titles(SALES)).toHaveLength(1);
  });

  it.each([null, 'recruiter'])('is dropped unsent once its reader’s role is %s', async (role) => {
    await team();
    await sendContact(app.visitor()).expect(201);
    await app.sql('update members set role = $1 where email = $2', [role, SALES]);
    expect(await inbox(SALES)).toEqual([]);
    expect(await app.sql('select reason from outbox where recipient = $1', [SALES])).toEqual([{ reason: 'no_access' }]);
  });

  it('is in a privacy copy once, with no colleague’s address', async () => {
    await team();
    await booked(app);
    const copy = String((await exportOf(await app.admin(), SENDER.email))['dati.json']);
    expect(copy.match(/(Nuovo appuntamento|New appointment): /g)).toHaveLength(1);
    for (const address of [ADMIN, SALES]) expect(copy).not.toContain(address);
  });

  it('follows ADMIN_EMAIL only if it was theirs', async () => {
    await team();
    await sendContact(app.visitor()).expect(201);
    await readdressStaffMail({ ...app.ctx, config: { ...app.ctx.config, adminEmail: 'new@example.com' } });
    const notices = await app.sql(`select recipient from outbox where audience = 'staff' order by 1`);
    expect(notices).toEqual([{ recipient: 'new@example.com' }, { recipient: SALES }]);
  });
});

describe('a booking', () => {
  it('invites each member in their own name, and tells each what they missed', async () => {
    await team();
    const booking = await booked(app);
    for (const address of [ADMIN, SALES]) {
      expect(invitationIn((await inbox(address))[0]).attendee).toBe(`MAILTO:${address}`);
    }
    await booking.move(slotAfter(2)).expect(200);
    await app.sql(`update outbox set status = 'failed' where status = 'waiting' and recipient = $1`, [SALES]);
    await app.runJobs();
    await booking.admin.change({ meetingLink: ROOM });
    expect((await titles(ADMIN)).slice(1)).toEqual(['Appuntamento spostato dal cliente', 'Collegamento aggiornato']);
    expect((await titles(SALES)).slice(1)).toEqual(['Appointment moved, with new joining details']);
  });

  it('stays true in the calendar of a colleague who was invited before it was assigned', async () => {
    await team();
    const booking = await booked(app);
    await app.runJobs();
    await assignTo(ADMIN);
    await booking.move(slotAfter(2)).expect(200);
    await app.runJobs();
    await booking.admin.change({ status: 'cancelled' });
    expect(await titles(SALES)).toEqual([
      'New appointment',
      'Appointment moved by the customer',
      'Appointment cancelled',
    ]);
  });

  it('of an assigned lead reaches no colleague, until it is theirs', async () => {
    await team();
    await sendContact(app.visitor()).expect(201);
    await app.runJobs();
    await smtp.reset();
    await assignTo(ADMIN);
    const booking = await booked(app);
    await booking.move(slotAfter(2)).expect(200);
    expect(await titles(SALES)).toEqual([]);
    await assignTo(SALES);
    await booking.admin.change({ meetingLink: ROOM });
    expect(await titles(SALES)).toEqual(['New appointment']);
  });
});

it('lists a member’s own and the unassigned first in their morning mail', async () => {
  await team();
  for (const lastName of ['theirs', 'own', 'free']) {
    await sendContact(app.visitor(), { lastName: `X${lastName}`, email: `${lastName}@example.org` }).expect(201);
    app.clock.advance(1000);
  }
  await assignTo(ADMIN, 'theirs@example.org');
  await assignTo(SALES, 'own@example.org');
  await app.runJobs();
  await smtp.reset();
  app.clock.set('2027-03-24T06:30:00Z');
  await app.runJob('mail-todo');
  expect((await inbox(SALES))[0].text).toMatch(/Xown.*Xfree.*With your colleagues.*Xtheirs/is);
  expect((await inbox(ADMIN))[0].text).toMatch(/Xtheirs.*Xfree.*In carico ai colleghi.*Xown/is);
  expect(await inbox(RECRUITER)).toEqual([]);
});

it('sends the test message to whoever asked', async () => {
  await (await app.member('owner')).post('/api/admin/mail/test').expect(201);
  await app.runJobs();
  expect(smtp.messages.flatMap(({ recipients }) => recipients)).toEqual(['owner@example.com']);
});
