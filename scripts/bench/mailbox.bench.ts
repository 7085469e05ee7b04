import { setTimeout as sleep } from 'node:timers/promises';
import { startImap } from '../../tests/support/imap';
import { query } from '../../tests/support/scratch-cluster';
import { type Benchmark, peakMebibytes, percentile, printResult, signIn, withApp } from './benchmark';
import { fillDesk } from './desk-data';

const CUSTOMER = 'cliente@example.com';
const ONE_CUSTOMER_IN = 250;
const LONGEST_CONVERSATION = 2000;
const ROUNDS = 23;
const WARM_UP = 3;

function mail(number: number, from: string): string {
  const date = new Date(Date.now() + 60_000).toUTCString();
  return `From: Mittente <${from}>\nTo: info@example.com\nSubject: Messaggio ${number}\nDate: ${date}\nMessage-ID: <${number}@example.org>\n\n${'Buongiorno, ecco i dettagli.\n'.repeat(40)}`;
}

type Look = { mebibytes: number; seconds: number; strangersRead: number };

/** The server stays down until the customer is known, and then the app finds the whole mailbox at once. */
async function firstLook(size: number): Promise<Look> {
  const imap = await startImap();
  const look: Look = { mebibytes: 0, seconds: 0, strangersRead: 0 };
  for (let number = 1; number <= size; number++) {
    imap.receive(mail(number, number % ONE_CUSTOMER_IN === 0 ? CUSTOMER : `mittente${number}@example.org`));
  }
  await imap.down();
  await withApp({ IMAP_URL: imap.url }, async (app, databaseUrl) => {
    await query(
      databaseUrl,
      `with person as (
         insert into people (email, first_name, last_name, created_at)
         values ('${CUSTOMER}', 'Anna', 'Rossi', now() - interval '1 day') returning *)
       insert into contact_requests (person_id, email, first_name, last_name, service, message, created_at)
       select id, email, first_name, last_name, 'soc', 'Informazioni', created_at from person`,
    );
    const before = peakMebibytes(app.child.pid);
    await imap.up();
    while (imap.seen.connections === 0) await sleep(20);
    const start = performance.now();
    while ((await query(databaseUrl, 'select from mailboxes where read_at is not null')).length === 0) await sleep(250);
    look.seconds = (performance.now() - start) / 1000;
    look.mebibytes = peakMebibytes(app.child.pid) - before;
    look.strangersRead = imap.seen.bodies.filter((raw: string) => !raw.includes(CUSTOMER)).length;
    const filed = (await query(databaseUrl, 'select from messages')).length;
    if (filed !== Math.floor(size / ONE_CUSTOMER_IN)) throw new Error(`${filed} messages were filed`);
  }).finally(imap.down);
  return look;
}

/** The first person has the longest conversation, and the rest is spread over everybody. */
const fillMessages = (count: number): string => `
  with numbered as (select id, email, row_number() over (order by created_at) - 1 as rank, count(*) over () as total from people),
  said as (select n, case when n <= ${Math.min(LONGEST_CONVERSATION, count / 10)} then 0 else n % (select max(total) from numbered) end as rank
    from generate_series(1, ${count}) n)
  insert into messages (person_id, address, direction, message_id, dedupe_key, from_address, subject, text, sent_at)
  select id, email, (array['in', 'out'])[1 + n % 2], '<' || n || '@example.org>', md5(n::text), email, 'Messaggio ' || n,
    repeat('Buongiorno, ecco i dettagli. ', 10), now() - n * interval '5 minutes'
  from said join numbered using (rank)`;

/** The median time to load both the person and their conversation. */
async function personPage(stored: number): Promise<number> {
  const times: number[] = [];
  await withApp({}, async (app, databaseUrl) => {
    await fillDesk(databaseUrl, stored / 10);
    await query(databaseUrl, fillMessages(stored));
    await query(databaseUrl, 'vacuum analyze');
    const [longest] = await query(
      databaseUrl,
      'select person_id as id from messages group by 1 order by count(*) desc limit 1',
    );
    const id: string = longest?.id;
    const get = await signIn(app);
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      await Promise.all([`people/${id}`, `people/${id}/messages`].map(async (path) => (await get(path)).arrayBuffer()));
      times.push(performance.now() - start);
    }
  });
  return percentile(times.slice(WARM_UP), 50);
}

export const benchmark: Benchmark<'mailbox' | 'stored'> = {
  description: 'a first look at a large mailbox, and a person’s page as messages pile up',
  options: {
    mailbox: { help: 'messages in the mailbox', value: 50_000 },
    stored: { help: 'messages in the database', value: 200_000 },
  },

  async run({ mailbox, stored }) {
    const [small, large] = [await firstLook(500), await firstLook(mailbox)];
    const printLook = (label: string, figure: keyof Look, unit: string, atMost?: number): void => {
      const target = atMost === undefined ? undefined : { atMost };
      printResult({ label, value: large[figure], unit, baselines: { 'with 500 messages': small[figure] }, target });
    };
    printLook('first look', 'seconds', 's');
    printLook('first look, memory added', 'mebibytes', 'MiB', 100);
    printLook('first look, strangers’ bodies', 'strangersRead', 'read', 0);
    const baselines = { 'with 2,000 messages': await personPage(2000) };
    printResult({
      label: 'a person’s page',
      value: await personPage(stored),
      unit: 'ms',
      baselines,
      target: { atMost: 100 },
    });
  },
};
