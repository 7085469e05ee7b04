import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { booked } from './support/bookings';
import { appWithMail } from './support/mail';
import { linkPath, offerDesk } from './support/offers';
import { sendApplication, sendContact, sendQuote } from './support/requests';

const { app, smtp } = appWithMail();

const ROLES = ['owner', 'sales', 'recruiter', 'editor'];

/**
 * Who may call what besides an owner, written by hand and not read from the routes. A row is a path under `/api/admin`
 * with all below it, perhaps for one method, and the first that fits counts.
 */
const ADMIN: [paths: string[], roles: string[]][] = [
  [['POST /busy-calendars', 'POST /mailboxes'], []],
  [['/mailboxes'], ['sales', 'recruiter', 'editor']],
  [['/contacts', '/soc-quotes', '/people', '/offers'], ['sales']],
  [['/price-list', '/offer-templates'], ['sales']],
  [['/signed-copies'], ['sales']],
  [['/calendar-feed'], ['sales', 'recruiter']],
  [['/saved-replies/sales'], ['sales']],
  [['/saved-replies/hiring'], ['recruiter']],
  [['/appointments', '/week', '/slot-check', '/call-alerts', '/todo/calls', '/busy-calendars'], ['sales']],
  [['/interviews', '/interview-week'], ['recruiter']],
  [['/sales-figures'], ['sales']],
  [['/deals'], ['sales']],
  [['/companies', '/partners'], ['sales']],
  [['/contracts', '/contracts-total'], ['sales']],
  [['/job-applications', '/job-application-counts', '/job-positions'], ['recruiter']],
  [
    ['/analytics/advanced', '/analytics/realtime', '/analytics/timeline'],
    ['sales', 'editor'],
  ],
  [
    ['/analytics/breakdown', '/analytics/campaign-pages', '/analytics/export'],
    ['sales', 'editor'],
  ],
  [['/analytics'], ['sales']],
  [['/settings/figures', '/settings/certifications', '/settings/milestones', '/settings/partner'], ['editor']],
  [['/texts'], ['editor']],
  [['/pictures'], ['editor']],
  [['/settings/commitments', '/profiles', '/customer-logos', '/quotations'], ['editor']],
  [['/articles'], ['editor']],
  [['GET /settings'], ['sales', 'editor']],
  [
    ['/mail/about', '/mail/:id/retry', '/mail/:id/discard', '/messages', '/message-files'],
    ['sales', 'recruiter'],
  ],
  [
    ['/todo', '/search', '/colleagues', '/account', '/passkeys', '/tokens'],
    ['sales', 'recruiter', 'editor'],
  ],
  [['/settings', '/logo', '/launch-checklist', '/mail', '/privacy', '/backups', '/disk'], []],
  [['/team', '/team-passkeys', '/audit', '/webhooks'], []],
];

/** The same under `/api`, for what needs no sign-in. */
const PUBLIC = [
  ...['POST /contact', 'GET /documents/:token', 'POST /soc-quotes', 'POST /appointments', 'POST /job-applications'],
  ...['GET /appointments/booked-slots', 'GET /appointments/days', '/booking/:token', '/offers/:token'],
  ...['GET /job-positions', 'GET /site', 'GET /logo', 'GET /health', 'GET /openapi.json'],
  ...['/interview/:token', 'GET /calendar/:token'],
  'GET /texts',
  ...['POST /checks/nis2', 'POST /checks/email'],
  'GET /pictures',
  ...['GET /proof', 'GET /logo-marks'],
  ...['GET /articles', 'GET /article-previews'],
  ...['POST /analytics', '/consent', '/login', '/callback', '/logout', 'GET /auth'],
];

function fits({ method, path }, root: string, row: string): boolean {
  const [prefix, verb = method] = row.split(' ').reverse();
  return verb.toLowerCase() === method && `${path}/`.startsWith(`${root}${prefix}/`);
}

const isPublic = (route) => PUBLIC.some((row) => fits(route, '/api', row));
const rolesOf = (route) => ADMIN.find(([paths]) => paths.some((row) => fits(route, '/api/admin', row)))?.[1];
const nameOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;
const call = (client, { method, path }) => client[method](path.replace(/:\w+/g, () => randomUUID()));

test('every route has its place in the table', () => {
  expect(app.routes.filter((route) => !isPublic(route) && !rolesOf(route)).map(nameOf)).toEqual([]);
});

test.each([...ROLES, 'signed out', 'removed'])('%s gets in where the table says, and nowhere else', async (who) => {
  const client = who === 'signed out' ? app.visitor() : await app.member(who === 'removed' ? 'owner' : who);
  if (who === 'removed') await app.sql('update members set role = null');
  const outcome = ({ status }) => ([401, 403].includes(status) || status >= 500 ? status : 'in');
  const [found, wanted] = [{}, {}];
  for (const route of app.routes.filter(rolesOf)) {
    const isIn = who === 'owner' || rolesOf(route)?.includes(who);
    wanted[nameOf(route)] = isIn ? 'in' : who === 'signed out' ? 401 : 403;
    found[nameOf(route)] = outcome(await call(client, route));
  }
  // One says who is signed in, and the other would end the walk.
  for (const route of app.routes.filter((each) => isPublic(each) && !/auth\/user|logout/.test(each.path))) {
    wanted[nameOf(route)] = 'in';
    found[nameOf(route)] = outcome(await call(client, route));
  }
  expect(found).toEqual(wanted);
});

/** A customer and a candidate who share an address, with all that can be stored about each. */
async function plant() {
  const email = 'both@marked.example';
  const customer = { firstName: 'Marked', lastName: 'Xcustomer', company: 'Xcustomer srl', email };
  const desk = await offerDesk(app);
  await sendContact(app.visitor(), { ...customer, message: 'Marked Xcustomer' }).expect(201);
  await sendQuote(app.visitor(), customer).expect(201);
  await booked(app, customer);
  const offer = await desk.sent(customer);
  await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'declined', note: 'Xcustomer' }).expect(200);
  await desk.admin.post(`/api/admin/people/${offer.personId}/notes`).send({ text: 'Xcustomer' }).expect(201);
  // More than a search shows.
  for (let count = 0; count < 5; count++) {
    const candidate = { firstName: 'Marked', lastName: 'Xcandidate', coverLetter: `Xcandidate ${count}` };
    await sendApplication(app.visitor(), { ...candidate, email: count ? `${count}${email}` : email }).expect(201);
  }
  const privacy = { email: 'xprivacy@marked.example', kind: 'export', receivedOn: '2027-02-25' };
  await desk.admin.post('/api/admin/privacy/requests').send(privacy).expect(201);
  await app.runJobs();
  app.clock.set('2027-03-24T06:30:00Z');
  await app.runJob('mail-todo');
  await app.runJobs();
}

async function idsIn(tables: string[], where = 'true'): Promise<string[]> {
  const rows = await app.sql(tables.map((table) => `select id from ${table} where ${where}`).join(' union '));
  return rows.map(({ id }) => id);
}

test.each([
  ['owner', ['xcustomer', 'xcandidate', 'xprivacy']],
  ['sales', ['xcustomer']],
  ['recruiter', ['xcandidate']],
  ['editor', []],
])('all that %s can read, and all their mail, tells only of %j', async (role, known: string[]) => {
  await app.member(role);
  await plant();
  const client = await app.member(role);
  const ids = {
    xcustomer: await idsIn(['contact_requests', 'soc_quotes', 'appointments', 'offers', 'people']),
    xcandidate: (await idsIn(['job_applications'])).slice(0, 1),
    xprivacy: await idsIn(['privacy_requests']),
  };
  const mailIds = await idsIn(['outbox'], `recipient = 'both@marked.example'`);
  const foreign = Object.entries(ids).flatMap(([mark, own]) => (known.includes(mark) ? [] : own));

  const answers: string[] = [];
  for (const { path } of app.routes.filter((route) => route.method === 'get' && rolesOf(route))) {
    const read = async (id: string) => {
      const { status, text = '' } = await client.get(path.replace(/:\w+/g, id)).query({ q: 'marked' });
      return `${status} ${text.replace(/"requestId":"[^"]+"/, '')}`;
    };
    const aboutNothing = await read(randomUUID());
    answers.push(aboutNothing);
    if (!path.includes(':id') || aboutNothing.startsWith('403')) continue;
    for (const id of [...Object.values(ids).flat(), ...(path.includes('/mail/') ? mailIds : [])]) {
      answers.push(await read(id));
      if (foreign.includes(id)) expect(answers.at(-1), path).toBe(aboutNothing);
    }
  }
  const mail = smtp.to(`${role}@example.com`).map(({ subject, text, html }) => subject + text + html);

  const marksIn = (texts: string[]) =>
    Object.entries(ids)
      .filter(([mark, own]) => new RegExp([mark, ...own].join('|'), 'i').test(texts.join()))
      .map(([mark]) => mark);
  expect(marksIn(answers)).toEqual(known);
  expect(marksIn(mail)).toEqual(known);
  const { body } = await client.get('/api/admin/search?q=marked').expect(200);
  expect(body.hasMore).toBe(known.includes('xcandidate'));
});

test('each role reads only the settings that its screens need', async () => {
  const sectionsFor = async (role) => Object.keys((await (await app.member(role)).get('/api/admin/settings')).body);
  expect(await sectionsFor('sales')).toEqual(['availability']);
  expect(await sectionsFor('editor')).toEqual(['partner', 'figures', 'certifications', 'milestones', 'commitments']);
});

test('a role retries and discards the mail to its own customers, and finds no other', async () => {
  await smtp.down();
  const booking = await booked(app);
  await sendApplication(app.visitor()).expect(201);
  const [sales, recruiter] = [await app.member('sales'), await app.member('recruiter')];
  const [own] = (await sales.get(`/api/admin/mail/about/${booking.id}`).expect(200)).body.messages;
  expect((await recruiter.get(`/api/admin/mail/about/${booking.id}`).expect(200)).body.messages).toEqual([]);

  for (const action of ['retry', 'discard']) {
    await recruiter.post(`/api/admin/mail/${own.id}/${action}`).expect(404);
    for (const id of await idsIn(['outbox'])) {
      await sales.post(`/api/admin/mail/${id}/${action}`).expect(id === own.id ? 200 : 404);
    }
  }
  expect(await idsIn(['outbox'], `status = 'dropped'`)).toEqual([own.id]);
});
