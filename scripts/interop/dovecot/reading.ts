import { MIB } from '@shared/rules/limits';
import { visitorOf } from '../../../tests/support/requests';
import { signIn } from '../../../tests/support/sign-in';
import { eventually, type Finding } from '../../faults/measures';
import { CUSTOMER, type Office, type Story } from './office';
import { MAILBOX, PASSWORD } from './server';

const PRIVATE = 'nobody-else-reads-this';
const AS_STAFF = { from: MAILBOX, to: CUSTOMER };
const WRITING_COMMAND = /^\S+ \S+ (UID )?(SELECT|STORE|COPY|MOVE|EXPUNGE|APPEND|CREATE|DELETE|RENAME|SUBSCRIBE)\b/gim;

async function unanswered(office: Office): Promise<number> {
  return (await office.sql('select 1 from messages where needs_answer and answered_at is null')).length;
}

/** Writes from the admin, and then puts a copy of everything sent in the Sent folder, as Exchange and Gmail do. */
async function copyOwnMailToSent(office: Office, url: string, cookie: string): Promise<void> {
  const [person] = await office.sql<{ id: string }>('select id from people');
  await visitorOf(url)
    .post(`/api/admin/people/${person?.id}/messages`)
    .set('Cookie', cookie)
    .send({ subject: 'Dal sito', text: 'Buongiorno' })
    .expect(201);
  await eventually(() => office.smtp.messages.some(({ subject }) => subject === 'Dal sito'));
  for (const { raw } of office.smtp.messages) office.dovecot.maildir.deliver('sent', raw);
}

function restraint({ dovecot, smtp }: Office): Finding[] {
  const { count, of } = dovecot.maildir.untouched();
  const writes = dovecot.traffic('in').match(WRITING_COMMAND)?.length ?? 0;
  const told = dovecot.traffic('out');
  const leaks = told.split(PRIVATE).length - 1;
  const toOutside = smtp.messages.flatMap(({ recipients }) => recipients).filter((to) => to !== 'admin@example.com');
  return [
    {
      promise: 'Nothing in the mailbox is marked, moved or deleted',
      seen: `${count} of ${of} files untouched; ${writes} commands that write`,
      holds: count === of && writes === 0 && /EXAMINE/.test(dovecot.traffic('in')),
    },
    {
      promise: 'No stranger’s text is downloaded',
      seen: `${leaks} in Dovecot’s record of the sessions`,
      holds: leaks === 0 && told.includes('Testo di Domanda'),
    },
    {
      promise: 'Reading causes no mail to the outside',
      seen: `${toOutside.length} sent: the receipt and the reply from the admin`,
      holds: toOutside.length === 2,
    },
  ];
}

/** An ordinary day, over TLS. */
export const reading: Story = async (office) => {
  const { dovecot } = office;
  await office.deliver('Vecchia', 'inbox', { date: new Date('2020-01-01') });
  const app = await office.startApp({ IMAP_URL: dovecot.url(PASSWORD, 'imaps') });
  const cookie = await signIn(app);
  const junk = await office.deliver('Indesiderata', 'junk');
  await office.deliver('Esca', 'decoy', AS_STAFF);
  await office.deliver('Estranea', 'inbox', { from: 'stranger@example.org', text: PRIVATE });
  await office.deliver('Estranea', 'sent', { from: MAILBOX, to: 'stranger@example.org', text: PRIVATE });
  await office.deliver('Domanda');
  const findings = [await office.expectOnce('A customer’s message shows within a minute, over TLS', ['Domanda'])];

  const waiting = await unanswered(office);
  await office.deliver('Risposta', 'sent', AS_STAFF);
  const reply = await office.expectOnce('A reply in “Posta inviata” shows, and answers the customer', ['Risposta']);
  findings.push({ ...reply, holds: reply.holds && waiting === 1 && (await unanswered(office)) === 0 });

  dovecot.maildir.move(junk, 'inbox');
  findings.push(await office.expectOnce('Older mail that is moved back from junk shows', ['Indesiderata']));

  await office.deliver('Enorme', 'inbox', {
    attachments: [{ filename: 'video.mp4', content: Buffer.alloc(20 * MIB) }],
  });
  dovecot.maildir.deliver(
    'inbox',
    Buffer.from(`From: ${CUSTOMER}\nSubject: Rotta\nContent-Type: multipart/mixed\n\n\0\xff`, 'latin1'),
  );
  await copyOwnMailToSent(office, app.url, cookie);
  await office.deliver('Dopo');
  await office.deliver('Ultima', 'sent', AS_STAFF);
  findings.push(await office.expectOnce('A 27 MiB message and a broken one block no other', ['Dopo', 'Ultima']));

  const [huge] = await office.sql<{ kind: string }>(`select kind from messages where subject = 'Enorme'`);
  const downloaded = dovecot.traffic('out').length / MIB;
  const subjects = (await office.subjects()).sort().join(', ');
  return [
    ...findings,
    {
      promise: 'The 27 MiB message leaves a line, and is not downloaded',
      seen: `${huge?.kind}; ${downloaded.toFixed(1)} MiB read in all`,
      holds: huge?.kind === 'oversized' && downloaded < 2,
    },
    {
      promise: 'Our own mail shows once; strangers’, earlier mail and other folders not at all',
      seen: subjects,
      holds: subjects === 'Dal sito, Domanda, Dopo, Enorme, Indesiderata, Risposta, Rotta, Ultima',
    },
    ...restraint(office),
  ];
};
