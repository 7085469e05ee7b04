import ICAL from 'ical.js';
import { expect, it, onTestFinished } from 'vitest';
import { appForTests, NOW, startApp } from '../../../tests/support/app';
import { booked } from '../../../tests/support/bookings';
import { rowsHolding } from '../../../tests/support/privacy';
import { changeSettings, FIRST_SLOT, SENDER, sendApplication, slotAfter } from '../../../tests/support/requests';
import { makeToken } from '../../../tests/support/tokens';
import { busyTimes } from '../busy-calendars/expand';
import { revokeOrphanedFeeds } from './service';

const app = appForTests();
const FEED = '/api/admin/calendar-feed';
const THURSDAY = '2027-03-25T08:00:00.000Z';

const idOf = async (client) => (await client.get('/api/auth/user')).body.member.id;

/** Makes a member's feed, and reads it with another library than the one that wrote it. */
async function subscribe(member) {
  const path = new URL((await member.post(FEED).expect(201)).body.url).pathname;
  const get = () => app.visitor().get(path);
  const text = async () => (await get().expect(200).expect('Content-Type', 'text/calendar; charset=utf-8')).text;
  const events = async () =>
    new ICAL.Component(ICAL.parse(await text()))
      .getAllSubcomponents('vevent')
      .map((event) => Object.fromEntries(event.getAllProperties().map((p) => [p.name, String(p.getFirstValue())])));
  return { path, get, text, events, titles: async () => (await events()).map(({ summary }) => summary) };
}

async function interview(admin) {
  const { id } = (await sendApplication(app.visitor(), { firstName: 'Ugo', lastName: 'Neri' }).expect(201)).body;
  const { url } = (await admin.post(`/api/admin/job-applications/${id}/interview`).send({ minutes: 45 })).body;
  const link = `/api/interview/${url.split('/').at(-1)}`;
  await app.visitor().patch(link).send({ startsAt: THURSDAY }).expect(200);
  return { cancel: () => app.visitor().post(`${link}/cancel`).expect(200) };
}

it('gives each role the meetings that it may see, without contacts, notes or the guests’ links', async () => {
  const admin = await app.admin();
  await changeSettings(admin, 'availability', { meetingLink: 'https://meet.example.com/sala' });
  const call = await booked(app, { firstName: 'Carla', lastName: 'Blu', company: 'Acme; B, \\n', notes: 'Riservato' });
  await interview(admin);
  await admin
    .put(`/api/admin/appointments/${call.id}/assignee`)
    .send({ assigneeId: await idOf(admin) })
    .expect(200);
  const owner = await subscribe(admin);
  const [CALL, INTERVIEW] = ['Consulenza con Carla Blu (Acme; B, \\n)', 'Colloquio con Ugo Neri'];

  expect(await owner.events()).toMatchObject([
    {
      summary: CALL,
      location: 'https://meet.example.com/sala',
      description: expect.stringMatching(`Se ne occupa: .+\nhttp.+${call.id}$`),
    },
    { summary: INTERVIEW, dtstart: '2027-03-25T08:00:00Z', dtend: '2027-03-25T08:45:00Z' },
  ]);
  const unfolded = (await owner.text()).replaceAll('\r\n ', '');
  for (const kept of [SENDER.email, 'Riservato', call.token]) expect(unfolded).not.toContain(kept);
  expect(await (await subscribe(await app.member('sales'))).titles()).toEqual([CALL]);
  expect(await (await subscribe(await app.member('recruiter'))).titles()).toEqual([INTERVIEW]);
  await (await makeToken(app, admin)).client.delete(FEED).expect(403);
});

it('follows a move, and drops what is called off, spam or over a month old', async () => {
  const admin = await app.admin();
  const feed = await subscribe(admin);
  const [call, round] = [await booked(app), await interview(admin)];
  const [before] = await feed.events();
  await call.move(slotAfter(8)).expect(200);
  await round.cancel();
  expect(await feed.events()).toMatchObject([
    { uid: before.uid, sequence: '1', dtstart: slotAfter(8).replace('.000', '') },
  ]);

  await (await booked(app, { email: 'spam@example.com' })).admin.spam(true);
  expect(await feed.events()).toHaveLength(1);
  await app.sql(`update appointments set appointment_date = appointment_date - interval '40 days',
    ends_at = ends_at - interval '40 days'`);
  expect(await feed.events()).toEqual([]);
});

it('blocks no slot when it comes back as a busy calendar, even empty or half rewritten', async () => {
  const feed = await subscribe(await app.admin());
  const window = { from: Date.parse(NOW), to: Date.parse(THURSDAY) };
  const busyIn = (text) => busyTimes(Buffer.from(text), window).spans;
  expect(busyIn(await feed.text())).toEqual([]);

  await booked(app);
  const text = await feed.text();
  const withOtherUids = (ics) => ics.replaceAll('@booking.bastione', '@example.com');
  const opaque = text.replace('TRANSP:TRANSPARENT', 'TRANSP:OPAQUE');
  expect([text, withOtherUids(text), opaque].flatMap(busyIn)).toEqual([]);
  expect(busyIn(withOtherUids(opaque))).toMatchObject([{ from: Date.parse(FIRST_SLOT) }]);
});

it('is shown once, isn’t replaced from a stale tab, and stops when revoked', async () => {
  const admin = await app.admin();
  const feed = await subscribe(admin);
  expect((await admin.get(FEED)).body).toEqual({ createdAt: expect.any(String), lastReadAt: null });
  await admin.post(FEED).expect(409);
  await feed.get().expect(200).expect('X-Robots-Tag', 'noindex');
  expect((await admin.get(FEED)).body.lastReadAt).not.toBeNull();
  expect(await rowsHolding(app, [feed.path.split('/')[3]])).toEqual({});

  await admin.delete(FEED).expect(204);
  await admin.delete(FEED).expect(204);
  await subscribe(admin);
  await feed.get().expect(404);
  expect(await app.count(`audit_entries where action like 'calendar_feed.%'`)).toBe(3);
});

it('ends with a change of role, a reset of passkeys or the membership', async () => {
  const [admin, member] = [await app.admin(), await app.member('sales')];
  const id = await idOf(member);
  const first = await subscribe(member);
  for (const role of ['owner', 'sales']) await admin.patch(`/api/admin/team/${id}`).send({ role }).expect(200);
  await first.get().expect(404);

  const second = await subscribe(member);
  await app.sql(`insert into passkeys (member_id, name, domain, credential_id, public_key, counter, created_at)
    values ('${id}', 'Telefono', 'example.com', 'AAAA', '', 0, now())`);
  await admin.delete(`/api/admin/team-passkeys/${id}`).expect(204);
  await second.get().expect(404);

  const recruiter = await app.member('recruiter');
  const third = await subscribe(recruiter);
  await admin.delete(`/api/admin/team/${await idOf(recruiter)}`).expect(204);
  await third.get().expect(404);
  expect(await app.count('calendar_feeds')).toBe(0);
});

it('ends when ADMIN_EMAIL names somebody else', async () => {
  const { path } = await subscribe(await app.admin());
  const later = await startApp({ databaseUrl: app.databaseUrl, env: { ADMIN_EMAIL: 'nuova@example.com' } });
  onTestFinished(later.stop);
  await later.visitor().get(path).expect(404);
  expect([await revokeOrphanedFeeds(app.ctx), await revokeOrphanedFeeds(later.ctx)]).toEqual([0, 1]);
});
