import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../faults/measures';
import { CUSTOMER, MINUTE_MS, numbered, type Story } from './office';
import { MAILBOX } from './server';
import { failureOf } from './sign-in';

export const outages: Story = async (office) => {
  const { dovecot } = office;
  const { maildir } = dovecot;
  await office.startApp();
  const before = numbered('Prima', 10);
  const files: string[] = [];
  for (const subject of before) files.push(await office.deliver(subject));
  await office.deliver('Inviata', 'sent', { from: MAILBOX, to: CUSTOMER });
  const anonymous = `From: ${CUSTOMER}\r\nTo: ${MAILBOX}\r\nSubject: Senza ID\r\n\r\nNé Message-ID né data.\r\n`;
  maildir.deliver('inbox', anonymous);
  await eventually(async () => (await office.subjects()).length === before.length + 2, MINUTE_MS, 250);

  await dovecot.kill();
  const during = numbered('Durante', 3);
  for (const subject of during) await office.deliver(subject);
  const failure = await failureOf(office);
  await dovecot.start();
  const outage = await office.expectOnce('An outage is reported, and its mail shows afterwards', during, 2 * MINUTE_MS);

  await dovecot.kill();
  const oldValidity = maildir.uidValidity();
  // With fewer messages, the new ones get UIDs that were read already.
  for (const file of files.slice(0, 8)) rmSync(file);
  maildir.loseNumbering();
  const after = numbered('Dopo', 3);
  for (const subject of after) await office.deliver(subject);
  await dovecot.start();
  const all = [...before, 'Inviata', ...during, ...after];
  const renumbered = await office.expectOnce('A new UIDVALIDITY loses and doubles nothing', all, 2 * MINUTE_MS);
  const copies = (await office.subjects()).filter((subject) => subject === 'Senza ID').length;

  return [
    { ...outage, seen: `${failure}; ${outage.seen}`, holds: outage.holds && failure === 'unreachable' },
    { ...renumbered, holds: renumbered.holds && maildir.uidValidity() !== oldValidity },
    {
      promise: 'Nor does it double a message with no Message-ID or date',
      seen: `${copies} stored`,
      holds: copies === 1,
    },
  ];
};

export const silence: Story = async (office) => {
  const { dovecot } = office;
  const commands = (): number => dovecot.traffic('in').split('\n').length;
  await office.startApp();
  await eventually(() => dovecot.traffic('in').includes('IDLE'));
  const before = commands();
  await sleep(MINUTE_MS / 2);
  const asked = commands() - before;

  dovecot.setFrozen(true);
  await office.deliver('Silenzio');
  const failure = await failureOf(office, 2 * MINUTE_MS);
  dovecot.setFrozen(false);
  const { promise, seen, holds } = await office.expectOnce(
    'A server that falls silent is reported, and read afterwards',
    ['Silenzio'],
  );
  return [
    { promise, seen: `${failure}; ${seen}`, holds: holds && failure === 'unreachable' },
    { promise: 'A quiet mailbox is asked little', seen: `${asked} commands in 30 s`, holds: asked > 0 && asked < 30 },
  ];
};
