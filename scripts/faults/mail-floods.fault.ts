import { sendContact } from '../../tests/support/requests';
import { eventually, inParallel } from './measures';
import type { Scenario } from './scenario';

const OWNER = 'admin@example.com';

export const scenario: Scenario = {
  description: 'aim the forms at the owner’s mailbox and at a third party’s',
  async run({ visitor, smtp, sql }) {
    const ask = () => visitor().post('/api/login/request').send({ email: OWNER });
    const links = () => smtp.to(OWNER).flatMap((mail) => mail.links.filter((link) => link.includes('#token=')));
    const spend = async (link = '') =>
      (
        await visitor()
          .post('/api/login/link')
          .send({ token: link.split('#token=')[1] })
      ).status;
    const isQuiet = async () =>
      (await sql(`select from graphile_worker.jobs where task_identifier in ('deliver-mail', 'mail-sign-in-link')`))
        .length === 0;

    await inParallel(60, 8, ask);
    await eventually(isQuiet);
    const flood = links();
    const statuses = await Promise.all(flood.map(spend));

    smtp.setMode('stall');
    await inParallel(60, 8, (n) => sendContact(visitor(), { email: `terzo+${n}@example.com` }));
    await ask();
    const before = smtp.messages.length;
    smtp.setMode('accept');
    await eventually(isQuiet);
    const place = smtp.messages.slice(before).findIndex(({ text }) => text?.includes('#token=')) + 1;
    statuses.push(await spend(links()[flood.length]));
    const receipts = smtp.messages.length - smtp.to(OWNER).length;
    const stored = (await sql('select from contact_requests')).length;

    return [
      {
        promise: '60 requests for the owner’s link neither flood them nor leave them without one',
        seen: `${flood.length} links, and one more once they were spent; signing in gave ${statuses.join(', ')}`,
        holds: flood.length === 3 && statuses.every((status) => status === 200),
      },
      {
        promise: 'A link overtakes a queue of 60 messages',
        seen: `it arrived in place ${place}, with four senders at work`,
        holds: place > 0 && place <= 12,
      },
      {
        promise: '60 contacts that name one mailbox are all stored, and send it five receipts',
        seen: `${stored} stored, ${receipts} receipts`,
        holds: stored === 60 && receipts === 5,
      },
    ];
  },
};
