import { eventually } from '../../faults/measures';
import { MINUTE_MS, numbered, type Office, type Story } from './office';

const BURST = 100;

/** Delivers a burst, and answers once the first of it is stored. */
async function startBurst(office: Office, name: string): Promise<string[]> {
  const subjects = numbered(name, BURST);
  // Held still, Dovecot shows the whole burst at once, so the reader can't be done before the fault.
  office.dovecot.setFrozen(true);
  for (const subject of subjects) await office.deliver(subject);
  office.dovecot.setFrozen(false);
  await eventually(async () => (await storedOf(office, subjects)) > 0, MINUTE_MS);
  return subjects;
}

async function storedOf(office: Office, subjects: string[]): Promise<number> {
  return (await office.subjects()).filter((subject) => subjects.includes(subject)).length;
}

export const crashes: Story = async (office) => {
  const { dovecot } = office;
  const logins = (): number => dovecot.logged(/Login: user=/);

  async function interrupt(
    promise: string,
    name: string,
    fault: () => Promise<unknown>,
    recover?: () => Promise<unknown>,
  ) {
    const subjects = await startBurst(office, name);
    await fault();
    const before = await storedOf(office, subjects);
    await recover?.();
    const { seen, holds } = await office.expectOnce(promise, subjects, 2 * MINUTE_MS);
    return { promise, seen: `cut at ${before}; ${seen}`, holds: holds && before < BURST };
  }

  const first = await office.startApp();
  await eventually(() => logins() > 0);
  const second = await office.startApp();
  const shared = await office.expectOnce('Of two processes, one reads the mailbox', await startBurst(office, 'Due'));
  return [
    { ...shared, seen: `${logins()} sign-in; ${shared.seen}`, holds: shared.holds && logins() === 1 },
    await interrupt('The reader is killed in mid-fetch, and the other takes over', 'Crollo', () =>
      first.stop('SIGKILL'),
    ),
    await interrupt(
      'A restart in mid-fetch loses and doubles nothing',
      'Riavvio',
      () => second.stop(),
      () => office.startApp(),
    ),
    await interrupt('Nor does Dovecot’s death in mid-fetch', 'Guasto', dovecot.kill, dovecot.start),
  ];
};
