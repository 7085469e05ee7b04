import type { TestApp } from './app';
import { linkPath, offerDesk } from './offers';
import { fixture, sendApplication, sendBooking, sendContact, sendQuote, slotAfter } from './requests';
import { consenting } from './traffic';
import { unzip } from './zip';

const someone = (firstName: string, lastName: string, phone: string, word: string, slot: number) => ({
  sender: { firstName, lastName, email: `${firstName.toLowerCase()}@${word}.example`, phone },
  word,
  slot,
});

/** Two people with nothing in common, so that any trace of either can be searched for. */
export const ZELDA = someone('Zelda', 'Quarantotto', '+39 333 7654321', 'zafferano', 0);
export const OTTONE = someone('Ottone', 'Bevilacqua', '+39 347 1112223', 'ortensia', 4);

export const tracesOf = ({ sender, word }: typeof ZELDA) => [...Object.values(sender), word];

/** Everything that one person can leave behind, through the real API. */
export async function leaveTraces(app: TestApp, { sender, word, slot }: typeof ZELDA) {
  const desk = await offerDesk(app);
  const { admin } = desk;
  const browser = consenting(app);
  await browser.view('/soc?utm_source=linkedin');
  await admin.get('/api/admin/analytics').expect(200);
  const send = async (form, fields, ...file) =>
    (
      await form(browser.client, { ...sender, ...fields }, ...file)
        .set('Idempotency-Key', crypto.randomUUID())
        .expect(201)
    ).body;

  const contact = await send(sendContact, { company: `${word} srl`, message: `Messaggio ${word}` });
  const quote = await send(sendQuote, { additionalRequirements: `Esigenza ${word}` });
  const call = await send(sendBooking, { appointmentDate: slotAfter(slot), notes: `Agenda ${word}` });
  const cv = Buffer.concat([fixture('cv.pdf'), Buffer.from(`\n% ${word}\n`)]);
  const application = await send(sendApplication, { coverLetter: `Lettera ${word}` }, { name: 'cv.pdf', content: cv });
  await sendContact(app.visitor(), { ...sender, message: `Spam ${word}`, formCheck: 'x' }).expect(201);

  await app.sql(`insert into interviews (application_id, minutes, meeting_link) values ($1, 45, $2)`, [
    application.id,
    `https://meet.example/${word}`,
  ]);

  await admin
    .patch(`/api/admin/contacts/${contact.id}/status`)
    .send({ status: 'in_progress', notes: `Nota ${word}` })
    .expect(200);
  const { personId } = (await admin.get(`/api/admin/contacts/${contact.id}`)).body;
  const person = `/api/admin/people/${personId}`;
  await admin
    .post(`${person}/notes`)
    .set('Idempotency-Key', crypto.randomUUID())
    .send({ text: `Appunto ${word}` })
    .expect(201);
  for (const path of [person, `/api/admin/job-applications/${application.id}`])
    await admin
      .put(`${path}/message-draft`)
      .send({ text: `Bozza ${word}` })
      .expect(204);

  await admin
    .patch(`/api/admin/job-applications/${application.id}/opinions/mine`)
    .send({ verdict: 'maybe', note: `Parere ${word}` })
    .expect(200);

  const file = await admin.post(`${person}/message-files`).attach('file', cv, `${word}.pdf`).expect(201);
  // About the call, so that it leaves the other requests waiting.
  await admin
    .post(`${person}/messages`)
    .send({ subject: `Oggetto ${word}`, text: `Testo ${word}`, attachments: [file.body.id], requestId: call.id })
    .expect(201);

  // One of the two only: a person has one company, so a merge can't keep both.
  if (slot === ZELDA.slot)
    await admin
      .put(`${person}/company`)
      .send({ name: `${word} srl` })
      .expect(200);

  const offer = await desk.send(await desk.start({ socQuoteId: quote.id }));
  await desk.revise(offer);
  const answer = (answer: string) =>
    app
      .visitor()
      .post(linkPath(offer, '/answer'))
      .send({ answer, name: sender.lastName, note: `Risposta ${word}` });
  return { admin, desk, contact, quote, call, application, cv, offer, answer, person };
}

export async function allTables(app: TestApp): Promise<string[]> {
  const rows = await app.sql(`select schemaname || '.' || tablename as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by 1`);
  return rows.map(({ name }) => name.replace('public.', ''));
}

/** The rows, by table, in which any column holds any of these texts, as text in any case or as bytes. */
export async function rowsHolding(app: TestApp, texts: string[]) {
  const patterns = texts.flatMap((text) => [`%${text.toLowerCase()}%`, `%${Buffer.from(text).toString('hex')}%`]);
  const found: Record<string, string[]> = {};
  for (const table of await allTables(app)) {
    const rows = await app.sql(`select t::text as row from ${table} t where lower(t::text) like any($1) order by 1`, [
      patterns,
    ]);
    if (rows.length > 0) found[table] = rows.map(({ row }) => row);
  }
  return found;
}

type Admin = Awaited<ReturnType<TestApp['admin']>>;

export const exportOf = async (admin: Admin, email: string, more = {}) =>
  unzip(
    (
      await admin
        .post('/api/admin/privacy/export')
        .send({ email, ...more })
        .responseType('blob')
        .expect(200)
    ).body,
  );

export const eraseOf = async (admin: Admin, email: string) =>
  (await admin.post('/api/admin/privacy/erase').send({ email }).expect(200)).body;
