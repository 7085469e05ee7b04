import { describe, expect, it } from 'vitest';
import { booked, invitationIn } from '../../../../tests/support/bookings';
import { appWithMail } from '../../../../tests/support/mail';
import { changeSettings, FIRST_SLOT, SENDER, sendBooking, slotAfter } from '../../../../tests/support/requests';

const OWNER = 'admin@example.com';
const ROOM = 'https://meet.example.com/room?a=1,2';
const { app, smtp } = appWithMail();

async function inbox(address = SENDER.email) {
  await app.runJobs();
  return smtp.to(address);
}
const subjects = async (address?: string) => (await inbox(address)).map(({ subject }) => subject);

describe('a confirmation', () => {
  it('goes once when fifty ask for one slot at once', async () => {
    const answers = await Promise.all(Array.from({ length: 50 }, () => sendBooking(app.visitor())));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(await subjects()).toEqual(['Appuntamento confermato: 23 marzo, 09:00']);
    expect(await subjects(OWNER)).toEqual(['Nuovo appuntamento: Niccolò D’Alì']);
  });

  it('goes for none of the slots that a network address is refused', async () => {
    const bot = app.visitor();
    for (let at = 0; at < 14; at++)
      await sendBooking(bot, { email: `${at}@example.com`, appointmentDate: slotAfter(at) });
    const recipients = await app.sql('select recipient from outbox where recipient <> $1', [OWNER]);
    expect(recipients).toHaveLength(10);
  });

  it.each([
    ['2027-03-22', '2027-03-26T09:00:00+01:00', '20270326T080000Z', 'Friday 26 March 2027, at 09:00'],
    ['2027-03-22', '2027-03-30T09:00:00+02:00', '20270330T070000Z', 'Tuesday 30 March 2027, at 09:00'],
    ['2027-06-10', '2027-06-15T10:00:00+02:00', '20270615T080000Z', 'Tuesday 15 June 2027, at 10:00'],
  ])('booked on %s for %s is in Rome time, and its invitation in UTC', async (now, appointmentDate, utc, words) => {
    app.clock.set(now);
    const { manageUrl } = await booked(app, { appointmentDate, language: 'en' });
    const [mail] = await inbox();
    expect(mail.text?.replace(/day,/, 'day')).toContain(`${words} (Rome time)`);
    expect(manageUrl).toMatch(/\/en\/booking\/[\w-]{43}$/);
    expect(mail.links).toContain(manageUrl);
    expect(invitationIn(mail).text).toContain(`DTSTART:${utc}\r\n`);
    expect(invitationIn(mail)).toMatchObject({
      method: 'REQUEST',
      mimeMethod: 'REQUEST',
      attendee: `MAILTO:${SENDER.email}`,
      organizer: expect.stringMatching(/^mailto:/),
      dtstamp: expect.stringMatching(/Z$/),
    });
  });

  it.each([
    [ROOM, '+39 02 1234567', ROOM],
    [null, '+39 02 1234567 buy pills', 'Ti chiamiamo noi al +39 02 1234567\n'],
    [null, 'preferisco email, dopo le 18', 'Ti manderemo il link'],
    [null, null, 'Ti manderemo il link'],
  ])('says how the call takes place, given link %s and phone %s', async (meetingLink, phone, words) => {
    await changeSettings(await app.admin(), 'availability', { meetingLink });
    await booked(app, { phone });
    expect((await inbox())[0].text).toContain(words);
  });

  it('repeats nothing typed to the customer, and keeps it text for the owner', async () => {
    const notes = 'END:VEVENT\nBEGIN:VEVENT\nSUMMARY:pills; <a href="x">pills</a>, \\n';
    await booked(app, { firstName: 'pills";RSVP=TRUE:', company: '<b>pills</b>', notes });
    const [mail] = await inbox();
    expect(mail.text + mail.html + invitationIn(mail).text).not.toMatch(/pills/);

    const [notice] = await inbox(OWNER);
    expect(invitationIn(notice).organizer).not.toContain(OWNER);
    expect(notice.html).not.toMatch(/<b>|href="x"/);
    expect(invitationIn(notice).summary).toContain('pills";RSVP=TRUE: D’Alì');
    expect(invitationIn(notice).description).toContain('END:VEVENT\nBEGIN:VEVENT\nSUMMARY:pills; ‹a href="x"›');
  });
});

describe('a change', () => {
  it('keeps one UID with SEQUENCE 0 to 4 through two moves, a new link and a cancellation', async () => {
    const booking = await booked(app);
    await booking.move(slotAfter(1)).expect(200);
    await booking.admin.move(slotAfter(2));
    await booking.admin.change({ meetingLink: ROOM });
    await booking.cancel().expect(200);

    for (const address of [SENDER.email, OWNER]) {
      const invitations = (await inbox(address)).map(invitationIn);
      expect(invitations.map(({ uid }) => uid)).toEqual(Array(5).fill(`${booking.id}@booking.bastione`));
      expect(invitations.map(({ sequence }) => sequence)).toEqual(['0', '1', '2', '3', '4']);
      expect(invitations[3]).toMatchObject({ method: 'REQUEST', location: ROOM, dtstart: '2027-03-23T08:30:00Z' });
      expect(invitations[4]).toMatchObject({ method: 'CANCEL', mimeMethod: 'CANCEL', status: 'CANCELLED' });
    }
    expect((await inbox()).every(({ links }) => links.includes(booking.manageUrl))).toBe(true);
  });

  it('that changes nothing for the customer sends nothing', async () => {
    const booking = await booked(app);
    await booking.admin.change({ status: 'scheduled', adminNotes: 'Richiamare', meetingLink: '' });
    await booking.move(FIRST_SLOT).expect(200);
    await booking.admin.change({ status: 'cancelled' });
    await booking.admin.change({ status: 'cancelled', meetingLink: ROOM });
    await booking.cancel().expect(200);
    expect(await inbox()).toHaveLength(2);
  });

  it('to `rescheduled` withdraws the invitation and asks for a new time, which renews it', async () => {
    const booking = await booked(app);
    await booking.admin.change({ status: 'rescheduled' });
    await booking.move(slotAfter(4)).expect(200);
    const [, request, renewal] = await inbox();
    expect(request.subject).toBe('Scegli un nuovo orario');
    expect(invitationIn(request)).toMatchObject({ method: 'CANCEL', sequence: '1' });
    expect(invitationIn(renewal)).toMatchObject({ method: 'REQUEST', sequence: '2', status: 'CONFIRMED' });
  });

  it('of the default link reaches the upcoming bookings that use it, and no others', async () => {
    const at = (email: string, count: number) => booked(app, { email, appointmentDate: slotAfter(count) });
    await at('past@example.com', 0);
    await (await at('own@example.com', 4)).admin.change({ meetingLink: 'https://meet.example.com/own' });
    await (await at('cancelled@example.com', 5)).cancel();
    await at(SENDER.email, 6);
    await app.runJobs();
    await smtp.reset();

    app.clock.set(slotAfter(2));
    const admin = await app.admin();
    await changeSettings(admin, 'availability', { meetingLink: ROOM });
    await changeSettings(admin, 'availability', { dailyCap: 9 });
    expect(invitationIn((await inbox())[0])).toMatchObject({ location: ROOM, sequence: '1' });
    expect(smtp.messages.flatMap(({ recipients }) => recipients)).toEqual([SENDER.email, OWNER]);
  });
});

describe('spam', () => {
  it('gets no mail and no meeting link until it is restored', async () => {
    await changeSettings(await app.admin(), 'availability', { meetingLink: ROOM });
    const booking = await booked(app, { formCheck: 'x' });
    await booking.move(slotAfter(1)).expect(200);
    expect(await booking.read()).toMatchObject({ state: 'upcoming', meetingLink: null });
    expect(await app.count('outbox')).toBe(0);

    await booking.admin.spam(false);
    expect((await inbox()).map(invitationIn)).toMatchObject([{ sequence: '0', location: ROOM }]);
  });

  it('is marked in silence, and restored as waiting when the buffer has taken its slot', async () => {
    await changeSettings(await app.admin(), 'availability', { bufferMinutes: 15 });
    const booking = await booked(app);
    await app.runJobs();
    await booking.admin.spam(true);
    expect(await inbox()).toHaveLength(1);

    await booked(app, { email: 'other@example.com', appointmentDate: slotAfter(1) });
    expect(await booking.admin.spam(false)).toMatchObject({ status: 'rescheduled' });
    expect(invitationIn((await inbox())[1])).toMatchObject({ method: 'CANCEL' });
  });
});

describe('with the mail server down', () => {
  async function bookedUnsent() {
    await smtp.down();
    const booking = await booked(app);
    await app.runJobs();
    return booking;
  }

  it('a booking succeeds, the admin sees its mail waiting, and it goes when the server returns', async () => {
    await bookedUnsent();
    const { body } = await (await app.admin()).get('/api/admin/mail?status=waiting').expect(200);
    expect(body).toHaveLength(2);
    await smtp.up();
    app.clock.advance(10_000);
    expect(await inbox()).toHaveLength(1);
  });

  it('only the latest word goes', async () => {
    await (await bookedUnsent()).cancel().expect(200);
    await smtp.up();
    app.clock.advance(10_000);
    expect(await subjects()).toEqual(['Appuntamento annullato: 23 marzo, 09:00']);
  });

  it('nothing goes once the call is over', async () => {
    await bookedUnsent();
    await smtp.up();
    app.clock.set(slotAfter(1));
    await app.runJobs();
    expect(smtp.messages).toEqual([]);
  });
});

describe('a message that replaces unsent ones', () => {
  /** What customer and owner get, once the mail server is back, of changes made while it was away. */
  async function afterOutage(changes: (booking) => (() => Promise<unknown>)[], { isConfirmed = true } = {}) {
    if (!isConfirmed) await smtp.down();
    const booking = await booked(app);
    await app.runJobs();
    await smtp.reset();
    await smtp.down();
    for (const change of changes(booking)) {
      await change();
      await app.runJobs();
    }
    await smtp.up();
    app.clock.advance(600_000);
    const [[customer, ...more], [owner]] = [await inbox(), await inbox(OWNER)];
    expect(more).toEqual([]);
    return { customer, owner };
  }

  it('tells of the move as well as the new link', async () => {
    const { customer, owner } = await afterOutage(({ admin }) => [
      () => admin.move(slotAfter(2)),
      () => admin.move(slotAfter(4)),
      () => admin.change({ meetingLink: ROOM }),
    ]);
    expect(customer.subject).toBe('Appuntamento spostato: 23 marzo, 10:00');
    expect(customer.text).toContain('Cambia anche il modo');
    expect(owner.subject).toMatch(/^Appuntamento spostato, con un nuovo collegamento/);
    for (const { text } of [customer, owner]) expect(text).toMatch(/Orario precedente.*09:00.*meet.example.com/s);
  });

  it('is the confirmation, when that never went', async () => {
    const { customer, owner } = await afterOutage(({ admin }) => [() => admin.change({ meetingLink: ROOM })], {
      isConfirmed: false,
    });
    expect(customer.subject).toBe('Appuntamento confermato: 23 marzo, 09:00');
    expect(owner.subject).toMatch(/^Nuovo appuntamento/);
  });

  it('cancels the time that its reader knows', async () => {
    const { customer } = await afterOutage(({ admin }) => [
      () => admin.move(slotAfter(4)),
      () => admin.change({ status: 'cancelled' }),
    ]);
    expect(customer.subject).toBe('Appuntamento annullato: 23 marzo, 09:00');
  });

  it('tells of no move that was taken back', async () => {
    const { customer } = await afterOutage(({ admin }) => [
      () => admin.move(slotAfter(4)),
      () => admin.move(FIRST_SLOT),
    ]);
    expect(customer.subject).toBe('Appuntamento confermato: 23 marzo, 09:00');
    expect(customer.text).not.toContain('10:00');
  });
});

it('tells nobody of a completion that is undone', async () => {
  const { admin } = await booked(app);
  await app.runJobs();
  await admin.change({ status: 'completed' });
  await admin.change({ status: 'scheduled' });
  expect(await inbox()).toHaveLength(1);
});

it('lets a scanner GET and HEAD every link of every message, and nothing changes', async () => {
  const booking = await booked(app, { appointmentDate: '2027-03-25T08:00:00Z' });
  await booking.admin.change({ status: 'rescheduled' });
  await booking.move(FIRST_SLOT).expect(200);
  await app.runJobs();
  const state = () => Promise.all(['appointments', 'history', 'outbox'].map((table) => app.sql(`table ${table}`)));
  const before = await state();

  const api = ['', '/calendar', '/booked-slots', '/cancel'].map((suffix) => app.url + booking.path + suffix);
  const links = new Set([...smtp.messages.flatMap(({ links }) => links), ...api]);
  expect(links).toContain(booking.manageUrl);
  for (const link of links) {
    expect(link.startsWith(app.url)).toBe(true);
    for (const method of ['GET', 'HEAD']) await (await fetch(link, { method })).arrayBuffer();
  }
  expect(await state()).toEqual(before);
  expect(app.logs.join()).not.toContain(booking.token);
});
