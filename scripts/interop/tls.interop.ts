import { startServer } from '../../tests/support/cli';
import { sendContact, visitorOf } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { eventually, type Finding, figure, timed } from '../faults/measures';
import type { Check } from './check';
import { doctorSays } from './database/doctor';
import { type Hosted, PASSWORD, siteUrl, startHosted } from './database/server';

async function serving(postgres: Hosted): Promise<Finding[]> {
  const app = await startServer({ DATABASE_URL: siteUrl(postgres.port) });
  const send = async (): Promise<number> => (await sendContact(visitorOf(app.url))).status;
  try {
    const status = await send();
    const connections = await query<{ ssl: boolean }>(
      postgres.url,
      `select ssl from pg_stat_ssl join pg_stat_activity using (pid) where usename = 'site'`,
    );
    const encrypted = connections.filter(({ ssl }) => ssl).length;
    await postgres.freeze();
    const frozen = await timed(send());
    await postgres.thaw();
    const isBack = await eventually(async () => (await visitorOf(app.url).get('/api/health')).ok);
    return [
      {
        promise: 'With no `sslmode`, it migrates and serves over TLS',
        seen: `form ${status}; ${encrypted} of ${connections.length} connections encrypted`,
        holds: status === 201 && encrypted === connections.length,
      },
      {
        promise: 'A frozen server is noticed through TLS, and so is its return',
        seen: `${frozen.result} after ${figure(frozen.ms)} ms; ${isBack ? 'back' : 'not back'}`,
        holds: frozen.result === 503 && isBack,
      },
    ];
  } finally {
    await app.stop();
  }
}

async function diagnoses({ port, certificate }: Hosted, plain: Hosted): Promise<Finding[]> {
  const authority = `sslrootcert=${certificate}`;
  const answers = /ok PostgreSQL \d+ answers/;
  const cases: [promise: string, url: string, expected: RegExp][] = [
    ['An unchecked certificate is a warning', siteUrl(port), /warn [^.]*certificate is not checked/],
    ['`require` names an unknown authority', siteUrl(port, 'sslmode=require'), /FAIL .*Add sslrootcert=FILE/],
    ['With its CA, it is checked', siteUrl(port, `sslmode=require&${authority}`), /ok [^.]*certificate is checked/],
    [
      'Another host name is refused',
      siteUrl(port, `sslmode=verify-full&${authority}`, 'localhost'),
      /Use the host name/,
    ],
    ['`verify-ca` takes another host name', siteUrl(port, `sslmode=verify-ca&${authority}`, 'localhost'), answers],
    ['`verify-ca` still checks the authority', siteUrl(port, 'sslmode=verify-ca'), /unknown authority/],
    ['A missing CA file is named', siteUrl(port, `${authority}.old`), /Check the files in sslrootcert/],
    ['`disable` is named as the cause', siteUrl(port, 'sslmode=disable'), /take sslmode=disable out/],
    ['So is a wrong password', siteUrl(port).replace(PASSWORD, 'wrong'), /Check the user and password/],
    ['A server with no TLS works, with a warning', siteUrl(plain.port), /warn The connection is not encrypted/],
    ['`require` never falls back to clear', siteUrl(plain.port, 'sslmode=require'), /FAIL .*does not support SSL/],
  ];
  const findings: Finding[] = [];
  for (const [promise, DATABASE_URL, expected] of cases) {
    findings.push(await doctorSays(promise, { DATABASE_URL }, expected));
  }
  return findings;
}

export const check: Check = {
  description: 'a PostgreSQL that takes only TLS, under each sslmode',
  needs: { openssl: '/usr/bin/openssl' },
  async run() {
    const [secure, plain] = await Promise.all([startHosted({ tlsOnly: true }), startHosted({ tlsOnly: false })]);
    try {
      return [...(await serving(secure)), ...(await diagnoses(secure, plain))];
    } finally {
      await Promise.all([secure.remove(), plain.remove()]);
    }
  },
};
