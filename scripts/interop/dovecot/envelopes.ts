// What the reader decides from the server's own reading of a message: ENVELOPE and BODYSTRUCTURE.
import { fixture, sendContact, visitorOf } from '../../../tests/support/requests';
import { signIn } from '../../../tests/support/sign-in';
import { eventually, type Finding } from '../../faults/measures';
import { CUSTOMER, MINUTE_MS, type Office, type Story } from './office';

const STRANGERS_TEXT = 'someone-elses-offer';

/** A fixture as if it had just been written. */
const fresh = (name: string): string =>
  fixture(`mail/${name}.eml`)
    .toString('latin1')
    .replace(/^Date: .*/gm, `Date: ${new Date().toUTCString()}`);

async function bounces(office: Office): Promise<Finding> {
  const { maildir, traffic } = office.dovecot;
  const { messageId = '' } = await office.smtp.waitFor(CUSTOMER);
  const report = fresh('bounce').replace('Anna@verdi.example', CUSTOMER);
  maildir.deliver('inbox', report.replace('Ecco la nostra offerta', STRANGERS_TEXT).replace('<report@', '<other@'));
  maildir.deliver('inbox', report.replace('<ours@bastione.example>', messageId));
  const bounced = async (): Promise<number> =>
    (await office.sql(`select 1 from outbox where reason = 'bounced'`)).length;
  await eventually(async () => (await bounced()) > 0, MINUTE_MS, 250);
  const [count, isLeaked] = [await bounced(), traffic('out').includes(STRANGERS_TEXT)];
  return {
    promise: 'A bounce marks our message, and one of other mail is not downloaded',
    seen: `${count} marked; the other ${isLeaked ? 'downloaded' : 'left'}`,
    holds: count === 1 && !isLeaked,
  };
}

async function realMail(office: Office): Promise<Finding> {
  const sources = [
    fresh('pec').replaceAll('verdi@pec.verdi.example', CUSTOMER),
    fresh('outlook').replace('Niccolo.Dali@Verdi.example', CUSTOMER.toUpperCase()),
  ];
  for (const source of sources) office.dovecot.maildir.deliver('inbox', Buffer.from(source, 'latin1'));
  await eventually(async () => (await office.subjects()).length === sources.length, MINUTE_MS, 250);
  const seen = (await office.subjects()).sort().join('; ');
  return {
    promise: 'A PEC and Outlook’s Windows-1252 are filed under their sender',
    seen,
    holds: seen === 'Ordine firmato; R: Offerta per l’attività',
  };
}

export const envelopes: Story = async (office) => {
  const { dovecot } = office;
  const app = await office.startApp();
  const findings = [await bounces(office), await realMail(office)];

  const admin = visitorOf(app.url).set('Cookie', await signIn(app));
  await admin.post('/api/admin/privacy/erase').send({ email: CUSTOMER }).expect(200);
  await sendContact(visitorOf(app.url)).expect(201);
  await dovecot.kill();
  dovecot.maildir.loseNumbering();
  await office.deliver('Di nuovo');
  await dovecot.start();
  const { holds } = await office.expectOnce('', ['Di nuovo']);
  const others = (await office.subjects()).length - 1;
  const promise = 'Erased mail stays away, after a new request and a new UIDVALIDITY';
  return [...findings, { promise, seen: `${others} came back`, holds: holds && others === 0 }];
};
