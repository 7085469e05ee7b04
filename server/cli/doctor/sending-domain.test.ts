import { afterAll, expect, test } from 'vitest';
import { startDns } from '../../../tests/support/dns';
import { loadConfig } from '../../platform/config';
import { checkSendingDomain } from './sending-domain';

const dns = await startDns({
  'chiusa.it': { TXT: ['v=spf1 -all'] },
  '_dmarc.chiusa.it': { TXT: ['v=DMARC1; p=reject; rua=mailto:dmarc@chiusa.it'] },
  'aperta.it': { TXT: ['v=spf1 -all'] },
  '*.guasta.it': 'SERVFAIL',
  'guasta.it': 'SERVFAIL',
});
afterAll(dns.close);

const check = (MAIL_FROM: string) =>
  checkSendingDomain(loadConfig({ ...dns.env, SMTP_URL: 'smtp://mail.example.com', MAIL_FROM }));

test('an example or private sender is not looked up', async () => {
  dns.queries.length = 0;
  for (const from of ['a@example.com', 'A <a@mail.example.org>', 'a@firm.example', 'a@firm.test']) {
    expect(await check(from)).toEqual([]);
  }
  expect(dns.queries).toEqual([]);
});

test('the sender’s domain gets its verdict, and the record to publish', async () => {
  expect(await check('Chiusa <info@chiusa.it>')).toMatchObject([{ level: 'ok' }]);
  expect(await check('info@aperta.it')).toEqual([
    {
      level: 'warn',
      text: expect.stringContaining('Strangers can send mail in the name of aperta.it'),
      mend: expect.stringContaining('_dmarc.aperta.it TXT "v=DMARC1; p=none; rua=mailto:dmarc@aperta.it"'),
    },
  ]);
  expect(await check('info@guasta.it')).toMatchObject([
    { level: 'warn', mend: expect.stringContaining('DNS_SERVERS') },
  ]);
});
