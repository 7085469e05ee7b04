import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { eraseOf, exportOf, rowsHolding } from '../../../tests/support/privacy';
import { type Client, SENDER, sendApplication, sendContact, sendQuote } from '../../../tests/support/requests';
import { transaction } from '../../platform/database';
import { readSettings } from '../../platform/settings';
import { fileMessage } from './filing';
import { knownSince } from './known';
import { parseMessage } from './parsing/parse';

const FIRM = 'posta@bastione.example';
const THEM = SENDER.email;
const ANNA = 'anna@verdi.example';
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const { app, smtp } = appWithMail({ MAIL_FROM: `Bastione <${FIRM}>` });

let admin: Client;
let contact: { id: string; personId: string; createdAt: string };
let person: string;

async function enquire(email = THEM) {
  const { id } = (await sendContact(app.visitor(), { email }).expect(201)).body;
  return (await admin.get(`/api/admin/contacts/${id}`)).body;
}
const apply = async (email = THEM) =>
  `/api/admin/job-applications/${(await sendApplication(app.visitor(), { email }).expect(201)).body.id}`;

beforeEach(async () => {
  admin = await app.admin();
  contact = await enquire();
  person = `/api/admin/people/${contact.personId}`;
});

const box = (address: string) => ({ address, name: '' });

/** A mail written a minute from now, to which the clock then moves. */
function mail({ from = THEM, to = [FIRM], cc = [] as string[], bcc = [] as string[], ...more } = {}) {
  app.clock.advance(MINUTE);
  return {
    ...{ kind: 'message', messageId: `<${randomUUID()}@example.com>`, inReplyTo: null, references: [] },
    ...{
      from: box(from),
      to: to.map(box),
      cc: cc.map(box),
      bcc: bcc.map(box),
      subject: 'Domanda',
      sentAt: app.clock.now(),
    },
    ...{ text: 'Quanto costa il girasole?', quotedText: '', attachments: [], isPec: false, bounce: null, ...more },
  };
}
const ours = (more = {}) => mail({ from: FIRM, to: [THEM], text: 'Dipende.', ...more });
const file = (parsed, folder = parsed.from.address === FIRM ? 'sent' : 'inbox') =>
  transaction(app.ctx.db, (tx) => fileMessage(tx, app.ctx, parsed, { folder }));
const list = async (owner = person, client = admin) => (await client.get(`${owner}/messages`).expect(200)).body;
const write = (more = {}, owner = person, client = admin) =>
  client.post(`${owner}/messages`).send({ subject: 'La sua richiesta', text: 'Eccoci.', ...more });
const upload = async (owner: string, content = Buffer.from('<script>1</script>'), name = 'però.html') =>
  (await admin.post(`${owner}/message-files`).attach('file', content, name).expect(201)).body.id;
const waiting = async (client = admin, query = '') =>
  (await client.get(`/api/admin/todo${query}`).expect(200)).body.groups.find(
    ({ group }) => group === 'unanswered_messages',
  )?.items ?? [];
const dismiss = (id: string, isDismissed = true, client = admin) =>
  client.put(`/api/admin/messages/${id}/dismissal`).send({ isDismissed });
const search = async (q: string, client = admin) => (await client.get(`/api/admin/search?q=${q}`).expect(200)).body;
const known = (...addresses: string[]) => knownSince(app.ctx.db, addresses, app.ctx.config);
const statusOf = async ({ id }) => (await admin.get(`/api/admin/contacts/${id}`)).body.status;

describe('writing', () => {
  test('goes once as personal mail, under the last message, and answers the request', async () => {
    await app.sql(
      `update members set name = 'Ada Neri'; insert into signatures select id, 'Ada, SOC', '' from members`,
    );
    const question = mail({ subject: 'R: Re: Prezzi', references: ['<first@example.com>'] });
    await file(question);
    expect((await admin.get(`${person}/composer`)).body).toMatchObject({ subject: 'Re: Prezzi', addresses: [THEM] });
    const form = { text: 'Ecco <b>qui</b>.\n\nSaluti', cc: [ANNA, THEM], attachments: [await upload(person)] };
    const send = () => write(form).set('Idempotency-Key', 'one').expect(201);
    expect((await send()).body).toEqual((await send()).body);
    await app.runJobs();

    const [sent, ...others] = smtp.to(ANNA);
    expect(others).toEqual([]);
    expect(sent).toMatchObject({ recipients: [THEM, ANNA], html: false, inReplyTo: question.messageId });
    expect(sent.references).toEqual(['<first@example.com>', question.messageId]);
    expect(sent.from.value).toEqual([{ name: 'Ada Neri', address: FIRM }]);
    expect(sent.text.trim()).toBe('Ecco <b>qui</b>.\n\nSaluti\n\nAda, SOC');
    expect(sent.raw).not.toMatch(/auto-submitted|x-auto-response/i);
    expect(sent.attachments.map(({ filename }) => filename)).toEqual(['però.html']);
    expect(await statusOf(contact)).toBe('answered');
    expect(await app.sql('select stage from deals')).toEqual([{ stage: 'qualified' }]);
    expect(await waiting()).toEqual([]);

    for (const { raw } of smtp.messages) await file(await parseMessage(Buffer.from(raw)), 'sent');
    const rows = await list();
    expect(rows).toMatchObject([{ direction: 'out', mail: { status: 'sent' } }, { direction: 'in' }]);
    expect((await admin.get(person)).body.mail.map(({ subject }) => subject)).not.toContain('La sua richiesta');
    const { headers } = await admin.get(`/api/admin/message-files/${rows[0].attachments[0].id}`).expect(200);
    expect(headers['content-type']).toBe('application/octet-stream');
    expect(headers['content-disposition']).toMatch(/^attachment/);
    await admin.delete(`/api/admin/message-files/${rows[0].attachments[0].id}`).expect(404);
  });

  test('answers only the request that it names, and a quote request goes on waiting for its offer', async () => {
    await app.sql('delete from deal_links; delete from deals');
    const quote = (await sendQuote(app.visitor()).expect(201)).body;
    await write({ requestId: quote.id }).expect(201);
    expect(await statusOf(contact)).toBe('new');
    expect(await app.sql('select status, stage from soc_quotes, deals')).toEqual([
      { status: 'reviewed', stage: 'qualified' },
    ]);
  });

  test('is refused, losing no file, when something has arrived or the form is wrong', async () => {
    const attachments = [await upload(person)];
    const [first] = await file(mail());
    await write({ attachments, lastSeenId: null }).expect(409);
    const [second] = await file(mail());
    await write({ attachments, lastSeenId: first.id }).expect(409);
    await write({ attachments, to: ANNA }).expect(400);
    await write({ subject: 'Ciao\0' }).expect(400);
    await write({ attachments: [await upload(await apply(ANNA))] }).expect(400);
    await write({ attachments: [...attachments, await upload(person, Buffer.alloc(10 * 1024 * 1024))] }).expect(413);
    await write({}, `/api/admin/people/${randomUUID()}`).expect(404);
    await write({ attachments, lastSeenId: second.id }).expect(201);
    await write({ lastSeenId: second.id }).expect(409);
  });

  test('puts a request back in Da fare when its only reply is refused, until dismissed or written again', async () => {
    await app.runJobs();
    smtp.setFault({ at: 'recipient', only: THEM, code: 550, text: 'No such mailbox' });
    const { id } = (await write().expect(201)).body;
    await app.runJobs();
    expect(await waiting()).toMatchObject([{ id }]);
    await dismiss(id).expect(204);
    expect(await waiting()).toEqual([]);
    await dismiss(id, false).expect(204);
    expect(await waiting()).toHaveLength(1);
    await file(ours());
    expect(await waiting()).toEqual([]);
  });

  test('leaves the message unanswered when the reply is refused, even if a Cc was accepted', async () => {
    await app.runJobs();
    await file(mail());
    smtp.setFault({ at: 'recipient', only: THEM, code: 550, text: 'No such mailbox' });
    const sales = await app.member('sales');
    await write({ cc: [ANNA] }, person, sales).expect(201);
    await app.runJobs();
    const [{ mail: failed }] = await list();
    expect(failed).toMatchObject({ status: 'failed', reason: 'refused' });
    expect(await waiting()).toHaveLength(1);
    await sales.post(`/api/admin/mail/${failed.id}/retry`).expect(200);
    smtp.setFault({ at: 'recipient', only: ANNA, code: 550, text: 'No such mailbox' });
    await app.runJobs();
    expect((await list())[0].mail).toMatchObject({ status: 'sent', bounces: [{ address: ANNA }] });
    expect(await waiting()).toEqual([]);
  });
});

describe('filing', () => {
  test('keeps nothing of strangers, spam, colleagues, or the time before the first request', async () => {
    await sendContact(app.visitor(), { email: 'bot@example.com', formCheck: 'x' }).expect(201);
    await enquire(app.ctx.config.adminEmail);
    const strangers = [ANNA, 'bot@example.com', app.ctx.config.adminEmail];
    expect([...(await known(THEM, ...strangers)).keys()]).toEqual([THEM]);
    for (const from of strangers) await file(mail({ from, subject: `Re: ${THEM}` }));
    await file(mail({ sentAt: new Date(Date.parse(contact.createdAt) - 1000) }));
    expect(await app.count('messages')).toBe(0);
  });

  test('stores once what is filed twice at once, and sends nothing', async () => {
    const outbox = await app.count('outbox');
    const attachments = [{ name: 'a.txt', content: Buffer.from('a') }];
    for (const parsed of [mail({ attachments }), mail({ messageId: null, sentAt: null }), ours()]) {
      await Promise.all([file(parsed), file(parsed, 'inbox')]);
    }
    expect(await list()).toHaveLength(3);
    expect([await app.count('message_attachments'), await app.count('outbox')]).toEqual([1, outbox]);
    expect(await statusOf(contact)).toBe('answered');
  });

  test('a conversation waits exactly when they wrote last, in whatever order its mail is read', async () => {
    const turns = fc.array(fc.record({ isOurs: fc.boolean(), isAuto: fc.boolean(), order: fc.nat() }), {
      maxLength: 5,
    });
    const property = fc.asyncProperty(turns, async (given) => {
      await app.sql('delete from messages');
      const mails = given.map(({ isOurs, isAuto, order }) => ({
        order,
        parsed: (isOurs ? ours : mail)({ kind: isAuto ? 'auto_reply' : 'message' }),
      }));
      for (const { parsed } of mails.toSorted((a, b) => a.order - b.order)) await file(parsed);
      const last = given.findLast(({ isAuto }) => !isAuto);
      expect(await waiting()).toHaveLength(last && !last.isOurs ? 1 : 0);
    });
    await fc.assert(property, { seed: 15, numRuns: 15 });
  });

  test('a blind copy answers nobody, and names none of the others who had one', async () => {
    const question = mail();
    await file(mail());
    await file(ours({ to: [FIRM], bcc: [THEM, ANNA] }));
    await file(question);
    expect((await list()).map(({ isUnanswered }) => isUnanswered)).toEqual([false, true, true]);
    expect(await statusOf(contact)).toBe('new');
    expect(await rowsHolding(app, [ANNA])).toEqual({});
  });

  test('a reply from the admin does not answer what had not been read yet', async () => {
    const crossing = mail();
    app.clock.advance(1000);
    await write().expect(201);
    await file(crossing);
    expect(await waiting()).toHaveLength(1);
  });

  test('a dismissal covers what was seen, and can be undone', async () => {
    await file(mail());
    await file(mail());
    const [item] = await waiting(admin, '?assignee=unassigned');
    expect(item).toMatchObject({ name: 'Niccolò D’Alì', company: 'Più Metalli', href: person.replace('/api', '') });
    const [later] = await file(mail());
    const unanswered = async () => (await list()).map(({ isUnanswered }) => isUnanswered);
    await dismiss(item.id).expect(204);
    expect(await unanswered()).toEqual([true, false, false]);
    await dismiss(item.id, false).expect(204);
    expect(await unanswered()).toEqual([true, true, true]);
    await dismiss(later.id).expect(204);
    expect(await waiting()).toEqual([]);

    const first = await admin.get(`${person}/messages?limit=2`).expect(200);
    const { pathname, search: query } = new URL(first.links.next);
    expect([...first.body, ...(await admin.get(pathname + query)).body]).toEqual(await list());
  });
});

describe('candidates', () => {
  test('stay out of the sight of sales, even with a customer in Cc', async () => {
    const application = await apply(ANNA);
    const attachments = [{ name: 'cv.pdf', content: Buffer.from('%PDF') }];
    await file(mail({ from: ANNA, cc: [THEM], attachments }));
    const [sales, recruiter] = [await app.member('sales'), await app.member('recruiter')];
    const [message] = await list(application, recruiter);
    const download = `/api/admin/message-files/${message.attachments[0].id}`;

    expect([await list(), await waiting(sales)]).toEqual([[], []]);
    expect(await search('girasole', sales)).toMatchObject({ people: [], candidates: [] });
    await sales.get(download).expect(404);
    await dismiss(message.id, true, sales).expect(404);
    expect(await waiting(recruiter, '?assignee=unassigned')).toMatchObject([{ id: message.id, assigneeId: null }]);
    expect((await search('girasole', recruiter)).candidates).toMatchObject([{ email: ANNA }]);
    expect((await search('anna', recruiter)).candidates).toHaveLength(1);
    await recruiter.get(download).expect(200);
    expect(await app.count(`audit_entries where action = 'candidate_file.downloaded'`)).toBe(1);
    await write({ cc: [THEM] }, application, recruiter).expect(201);
    expect([await list(), await waiting(recruiter)]).toEqual([[], []]);
  });

  test('a customer who answers in their thread, or writes to the careers address, shows sales nothing', async () => {
    const application = await apply(ANNA);
    const asked = ours({ to: [ANNA], cc: [THEM] });
    await file(asked);
    await file(mail({ cc: [ANNA], inReplyTo: asked.messageId }));
    await file(mail({ inReplyTo: asked.messageId }));
    await file(mail({ to: [(await readSettings(app.ctx.db)).contacts.careersEmail] }));
    expect(await list()).toEqual([]);
    expect(await list(application)).toHaveLength(2);

    // A thread that began with sales stays there, even if the candidate joins in.
    const [offer, aside] = [ours(), mail({ from: ANNA, cc: [THEM] })];
    for (const parsed of [offer, aside, mail({ references: [offer.messageId, aside.messageId] })]) await file(parsed);
    expect(await list()).toHaveLength(2);
  });

  test('an address that is both goes by its thread, and in doubt to hiring', async () => {
    const application = await apply();
    await write().expect(201);
    const [{ mail: sent }] = await list();
    const personOf = async (parsed) => (await file(parsed)).map(({ personId }) => personId);
    expect(await personOf(mail({ inReplyTo: sent.messageId }))).toEqual([contact.personId]);
    const unthreaded = mail();
    expect(await personOf(unthreaded)).toEqual([null]);
    await admin.patch(`${application}/status`).send({ status: 'rejected' }).expect(200);
    expect(await personOf(mail())).toEqual([null]);
    app.clock.advance(MINUTE);
    await enquire();
    expect(await personOf(mail())).toEqual([contact.personId]);
    expect(await personOf(mail({ inReplyTo: unthreaded.messageId }))).toEqual([null]);

    expect(await personOf(unthreaded)).toEqual([]);
    await admin
      .post('/api/admin/job-applications/bulk')
      .send({ action: 'delete', ids: [application.split('/').at(-1)] })
      .expect(200);
    expect(await personOf(unthreaded)).toEqual([]);
    expect(await app.count('messages where person_id is null')).toBe(0);
  });
});

describe('privacy', () => {
  test('mail is found, copied and erased, stays with the other person, and is never filed again', async () => {
    const anna = `/api/admin/people/${(await enquire(ANNA)).personId}`;
    const attachments = [{ name: 'girasole.txt', content: Buffer.from('semi') }];
    const mails = [ours({ to: [THEM, ANNA] }), mail({ attachments }), mail({ sentAt: null, messageId: null })];
    for (const parsed of mails) await file(parsed);
    await upload(person, Buffer.from('girasole'));
    expect((await search('girasole')).people).toMatchObject([{ email: THEM, excerpt: expect.stringMatching(/costa/) }]);
    const copy = await exportOf(admin, THEM);
    expect(String(copy['leggimi.html'])).toContain('Quanto costa il girasole?');
    expect(Object.keys(copy).filter((name) => name.startsWith('allegati-email/'))).toHaveLength(2);

    app.clock.advance(MINUTE);
    expect((await eraseOf(admin, THEM)).outcome.counts).toMatchObject({ messages: 3, messageFiles: 2 });
    expect(await list(anna)).toHaveLength(1);
    const again = await enquire();
    await app.sql(`update contact_requests set created_at = '2020-01-01' where id = $1`, [again.id]);
    expect((await known(THEM)).get(THEM)).toEqual(app.clock.now());
    for (const parsed of mails) await file(parsed);
    expect(await rowsHolding(app, ['girasole'])).toEqual({});
    expect(await file(mail())).toHaveLength(1);
  });

  test('a merge shows once what was with both', async () => {
    const anna = `/api/admin/people/${(await enquire(ANNA)).personId}`;
    await write({ cc: [ANNA] }).expect(201);
    await file(mail({ from: ANNA }));
    expect(await list(anna)).toHaveLength(2);
    await admin
      .patch(person)
      .send({ ...SENDER, email: ANNA, merge: true })
      .expect(200);
    expect(await list(anna)).toMatchObject([{ direction: 'in' }, { mail: { status: 'waiting' } }]);
  });

  test('a merge leaves waiting what one of the two wrote with the other in Cc', async () => {
    await enquire(ANNA);
    await file(mail({ cc: [ANNA] }));
    await admin
      .patch(person)
      .send({ ...SENDER, email: ANNA, merge: true })
      .expect(200);
    expect([await app.count('messages'), (await waiting()).length]).toEqual([1, 1]);
  });

  test('a message keeps its person, and goes with them; a file that was never sent goes sooner', async () => {
    await upload(person);
    const expire = async (days: number) => {
      app.clock.advance(days * DAY);
      await app.runJob('apply-retention');
      return Promise.all(['people', 'messages', 'message_attachments'].map(app.count));
    };
    app.clock.advance(600 * DAY);
    await file(mail());
    expect(await expire(600)).toEqual([1, 1, 0]);
    expect(await expire(600)).toEqual([0, 0, 0]);
  });
});
