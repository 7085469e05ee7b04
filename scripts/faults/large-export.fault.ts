import { setTimeout as sleep } from 'node:timers/promises';
import { SENDER, sendContact } from '../../tests/support/requests';
import { unzip } from '../../tests/support/zip';
import { eventually, figure, timed } from './measures';
import type { Scenario } from './scenario';
import { type Stage, survival } from './stage';
import { begin, jsonContent, post } from './wire';

const REQUESTS = 5000;
const ABANDONED = 4;
const { email } = SENDER;

/** Copies one real request, with its two messages and its history. */
async function writeRequests({ visitor, sql, smtp }: Stage): Promise<void> {
  await sendContact(visitor()).expect(201);
  await eventually(() => smtp.messages.length === 2);
  await sql(`
    with copies as (
      insert into contact_requests (person_id, first_name, last_name, email, service, message)
      select person_id, first_name, last_name, email, service, message
      from contact_requests, generate_series(2, ${REQUESTS}) returning id
    ), mail as (
      insert into outbox (kind, recipient, reply_to, language, subject, html, text, message_id, status, about_kind, about_id, person_id)
      select kind, recipient, reply_to, language, subject, '', text, gen_random_uuid(), 'sent', about_kind, copies.id, person_id
      from outbox, copies
    )
    insert into history (subject_kind, subject_id, event) select 'contact', id, 'received' from copies;
    analyze`);
}

export const scenario: Scenario = {
  description: `look up and export a person with ${figure(REQUESTS)} requests, and abandon ${ABANDONED} exports`,
  async run(stage) {
    await writeRequests(stage);
    const cookie = await stage.signIn();
    const desk = (action: string) => stage.visitor().post(`/api/admin/privacy/${action}`).set('Cookie', cookie);

    const message = post('/api/admin/privacy/export', jsonContent({ email }), { Cookie: cookie });
    const abandoned = Array.from({ length: ABANDONED }, () => begin(stage.url, message).outgoing.end(message.body));
    await sleep(200);
    for (const outgoing of abandoned) outgoing.destroy();
    const busy = `select from pg_stat_activity where application_name = 'bastione' and state <> 'idle'`;
    const stopped = await timed(eventually(async () => (await stage.sql(busy)).length === 0));
    const logged = (await stage.sql('select from privacy_requests')).length;

    const waits: number[] = [];
    let isDone = false;
    async function visit(): Promise<void> {
      for (; !isDone; await sleep(20)) waits.push((await timed(stage.visitor().get('/api/health').expect(200))).ms);
    }
    const visiting = visit();
    await desk('lookup').send({ email, limit: 100 }).expect(200);
    const copy = await timed(desk('export').send({ email }).responseType('blob').expect(200));
    isDone = true;
    await visiting;
    const { contacts, mail } = JSON.parse(String((await unzip(copy.result.body))['dati.json']));

    return [
      {
        promise: 'Abandoned exports stop',
        seen: `the database is idle after ${figure(stopped.ms)} ms; ${logged} got as far as the log`,
        holds: stopped.result && logged === 0,
      },
      {
        promise: 'The copy is whole, and no visitor waits 250 ms',
        seen: `${figure(contacts.length)} requests and ${figure(mail.length)} messages in ${figure(copy.ms)} ms; slowest of ${waits.length} visitors ${figure(Math.max(...waits))} ms`,
        holds: contacts.length === REQUESTS && Math.max(...waits) < 250,
      },
      await survival(stage),
    ];
  },
};
