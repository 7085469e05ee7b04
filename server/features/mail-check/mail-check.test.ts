import { afterAll, describe, expect, test } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { startDns, type Zone } from '../../../tests/support/dns';

const dns = await startDns();
const app = appForTests({ env: dns.env });
afterAll(dns.close);

const txt = (...TXT) => ({ TXT });
const REJECT = 'v=DMARC1; p=reject; rua=mailto:dmarc@example.com';
const KEY = `v=DKIM1; k=rsa; p=${'MIIB'.repeat(98)}`;
const SOUND: Zone = {
  'example.com': { TXT: ['site-verification=1', 'v=spf1 mx -all'], MX: ['20 b.example.com', '10 a.example.com'] },
  '_dmarc.example.com': txt(REJECT),
  'selector1._domainkey.example.com': { CNAME: 'key.example.net' },
  'key.example.net': txt(KEY),
  '_mta-sts.example.com': txt('v=STSv1; id=2027'),
  '_smtp._tls.example.com': txt('v=TLSRPTv1; rua=mailto:tls@example.com'),
};

const post = (domain, visitor = app.visitor()) => visitor.post('/api/checks/email').send({ domain });

async function check(changes: Zone = {}, domain = 'example.com') {
  dns.zone = { ...SOUND, ...changes };
  dns.queries.length = 0;
  const { body } = await post(domain).expect(200);
  const about = (topic) => body.findings.filter((finding) => finding.topic === topic);
  return { ...body, about, codes: (topic) => about(topic).map(({ code }) => code) };
}

const spf = (...TXT) => ({ 'example.com': { TXT, MX: ['10 a.example.com'] } });
const dmarc = (tags, domain = 'example.com') => ({ [`_dmarc.${domain}`]: txt(`v=DMARC1; ${tags}`) });
const dmarcQueries = () => dns.queries.map(({ name }) => name).filter((name) => name.startsWith('_dmarc.'));

test('a sound domain is protected, and nothing about it is stored or logged', async () => {
  const result = await check({ 'ditta.example.com': { MX: ['0 .'] } });
  expect(result).toMatchObject({ domain: 'example.com', verdict: 'protected' });
  expect(result.findings.map(({ code }) => code).join(' ')).toBe(
    'dmarc-reject spf-strict dkim-found reports-on mx-found mta-sts-found tls-rpt-found',
  );
  expect(result.about('mx')[0].params.names).toEqual(['a.example.com', 'b.example.com']);
  await post('ditta.example.com').expect(200);
  const tables = await app.sql(`select tablename from pg_tables where schemaname = 'public'`);
  const rows = await Promise.all(tables.map(({ tablename }) => app.sql(`select * from "${tablename}"`)));
  expect(JSON.stringify([rows, app.logs])).not.toContain('ditta');
});

describe('what people type', () => {
  test.each([
    [' Example.COM. ', 'example.com'],
    ['Anna <anna@example.com>', 'example.com'],
    ['https://www.example.com:8443/a@b.it?c#d', 'example.com'],
    ['caffè.example.com', 'xn--caff-8oa.example.com'],
  ])('%s is %s', async (typed, domain) => {
    expect((await check({}, typed)).domain).toBe(domain);
  });

  test('anything else is refused with its cause, and never looked up', async () => {
    dns.queries.length = 0;
    const causes = {
      'indirizzo IP': ['192.0.2.1', 'http://[2001:db8::1]/', '2001:db8::1'],
      'dominio pubblico': ['server.local', 'co.uk', 'router.home.arpa', 'azienda.itt'],
      'scrivi un dominio': ['localhost', 'due parole.it', 'a..it', `${'a'.repeat(64)}.it`],
    };
    for (const [cause, inputs] of Object.entries(causes)) {
      for (const typed of inputs) expect((await post(typed).expect(400)).text, typed).toContain(cause);
    }
    expect(dns.queries).toEqual([]);
  });
});

describe('DMARC', () => {
  const RUA = 'rua=mailto:dmarc@example.com';
  test.each([
    ['P = Quarantine ; future=1', 'protected', 'dmarc-quarantine', undefined],
    ['p=reject; pct=100', 'protected', 'dmarc-reject', undefined],
    ['p=reject; pct=20', 'partial', 'dmarc-partial', 'p=reject'],
    ['p=reject; t=y', 'protected', 'dmarc-quarantine dmarc-testing', 'p=reject'],
    ['p=quarantine; t=y', 'spoofable', 'dmarc-testing-none', 'p=quarantine'],
    ['p=reject; sp=none', 'protected', 'dmarc-reject dmarc-subdomains-open', 'p=reject'],
    [`p=none; sp=reject; ${RUA}`, 'spoofable', 'dmarc-none', `p=quarantine; sp=reject; ${RUA}`],
    ['p=none', 'spoofable', 'dmarc-none-unwatched', `p=none; ${RUA}`],
    ['p=rejected', 'spoofable', 'dmarc-invalid', `p=none; ${RUA}`],
    [RUA, 'spoofable', 'dmarc-invalid', `p=none; ${RUA}`],
  ])('%s is %s', async (tags, verdict, codes, fix) => {
    const result = await check(dmarc(tags));
    expect([result.verdict, result.codes('dmarc').join(' ')]).toEqual([verdict, codes]);
    expect(result.about('dmarc').at(-1).fix?.value).toBe(fix && `v=DMARC1; ${fix}`);
  });

  test.each([
    [[], 'dmarc-missing'],
    [['v=spf1 -all'], 'dmarc-missing'],
    [[REJECT, 'v=DMARC1; p=quarantine'], 'dmarc-multiple'],
    [['v=dmarc1; p=reject'], 'dmarc-invalid'],
    [['v=DMARC1 p=reject'], 'dmarc-invalid'],
  ])('%j protects nothing', async (records, code) => {
    const result = await check({ '_dmarc.example.com': txt(...records) });
    const fix = { type: 'TXT', name: '_dmarc.example.com', value: `v=DMARC1; p=none; ${RUA}` };
    expect([result.verdict, result.about('dmarc')]).toMatchObject(['spoofable', [{ code, fix }]]);
  });

  const SUB = { 'a.b.example.com': { A: ['192.0.2.1'] } };
  test.each([
    ['p', SUB, 'protected', 'example.com'],
    ['sp', { ...SUB, ...dmarc('p=reject; sp=none; np=reject') }, 'spoofable', 'example.com'],
    ['np, if it does not exist', dmarc('p=none; sp=none; np=reject'), 'protected', 'example.com'],
    ['sp, if there is no np', dmarc('p=reject; sp=none'), 'spoofable', 'example.com'],
    ['the shortest name', { ...SUB, ...dmarc('p=none', 'b.example.com') }, 'protected', 'example.com'],
    ['psd=n', { ...SUB, ...dmarc('p=none; psd=n', 'b.example.com') }, 'spoofable', 'b.example.com'],
    ['the name below psd=y', { ...SUB, ...dmarc('p=none; psd=y', 'com') }, 'protected', 'example.com'],
    ['the suffix', { ...SUB, '_dmarc.example.com': {}, ...dmarc('p=reject; psd=y', 'com') }, 'protected', 'com'],
  ])('a subdomain inherits from %s', async (_, zone, verdict, name) => {
    const result = await check(zone, 'a.b.example.com');
    expect(result.verdict).toBe(verdict);
    expect(result.about('dmarc').at(-1)).toMatchObject({ code: 'dmarc-inherited', params: { name } });
  });

  test('a subdomain left open is told which tag to raise', async () => {
    const result = await check({ ...SUB, ...dmarc('p=reject; sp=none') }, 'a.b.example.com');
    expect(result.about('dmarc')[0]).toMatchObject({ code: 'dmarc-none-unwatched', params: { term: 'sp' } });
  });

  test('the walk from a long name skips to its last seven labels', async () => {
    await check({}, 'a.b.c.d.e.f.g.h.example.com');
    expect(dmarcQueries()).toHaveLength(8);
    expect(dmarcQueries()[1]).toBe('_dmarc.d.e.f.g.h.example.com');
  });

  test('reports to another domain need its consent', async () => {
    const zone = dmarc('p=reject; rua=mailto:a@example.net!10m, mailto:b@reports.example.com');
    const name = 'example.com._report._dmarc.example.net';
    expect((await check(zone)).about('dmarc-reports')).toMatchObject([
      { code: 'reports-on', params: { names: ['b@reports.example.com'] } },
      { code: 'reports-unauthorised', fix: { name, value: 'v=DMARC1' } },
    ]);
    expect((await check({ ...zone, [name]: txt('v=DMARC1') })).codes('dmarc-reports')).toEqual(['reports-on']);
    expect((await check(dmarc('p=reject'))).about('dmarc-reports')).toMatchObject([{ fix: { value: REJECT } }]);
  });
});

describe('SPF', () => {
  const OTHERS = {
    'open.example.net': txt('v=spf1 +all'),
    'via.example.net': txt('v=spf1 redirect=open.example.net'),
    'shut.example.net': txt('v=spf1 ip4:192.0.2.0/24 -all'),
    'mute.example.net': txt('v=spf1 ?all'),
    'loop.example.net': txt('v=spf1 include:example.com -all'),
    'nine.example.net': txt(`v=spf1 ${'a:host.example.net '.repeat(9)}-all`),
    'host.example.net': { A: ['192.0.2.1'] },
    'six.example.net': { AAAA: ['2001:db8::1'] },
    'down.example.net': 'SERVFAIL',
  } satisfies Zone;

  test.each([
    ['-all', 'protected', 'spf-no-senders', undefined],
    ['MX  ip6:2001:db8::/32 ~ALL', 'protected', 'spf-soft', undefined],
    ['mx ?all', 'protected', 'spf-neutral', 'mx ~all'],
    ['mx', 'protected', 'spf-neutral', 'mx ~all'],
    ['redirect=mute.example.net', 'protected', 'spf-neutral', 'include:mute.example.net ~all'],
    ['mx all', 'spoofable', 'spf-pass-all', 'mx ~all'],
    ['mx ip4:0.0.0.0/0 -all', 'spoofable', 'spf-pass-all', 'mx -all'],
    ['mx exists:host.example.net -all', 'spoofable', 'spf-pass-all', 'mx -all'],
    ['mx include:via.example.net -all', 'spoofable', 'spf-pass-all', 'mx -all'],
    ['redirect=via.example.net', 'spoofable', 'spf-pass-all', '~all'],
    ['redirect=open.example.net mx -all', 'protected', 'spf-strict', undefined],
    ['mx -all +all', 'protected', 'spf-strict', undefined],
    ['~include:open.example.net +all', 'protected', 'spf-soft', undefined],
    ['include:gone.example.net +all', 'spoofable', 'spf-pass-all spf-broken-include', '~all'],
    ['include:shut.example.net include:shut.example.net -all', 'protected', 'spf-strict', undefined],
    ['include:loop.example.net -all', 'protected', 'spf-loop', undefined],
    ['mx include:example.com -all', 'protected', 'spf-loop', 'mx -all'],
    ['ip:192.0.2.1 mx, ip4:300.1.1.1 -all', 'protected', 'spf-invalid', 'ip4:192.0.2.1 mx -all'],
    ['mx –all', 'protected', 'spf-invalid', 'mx -all'],
    ['include:nine.example.net -all', 'protected', 'spf-strict', undefined],
    ['ptr include:nine.example.net -all', 'protected', 'spf-too-many-lookups', undefined],
    ['a:x.example.net mx:y.example.net a:six.example.net -all', 'protected', 'spf-strict', undefined],
    ['mx a mx:y.example.net exists:z.example.net -all', 'protected', 'spf-too-many-voids', 'mx -all'],
    ['exists:%{ir}.%{d}.example.net -all', 'protected', 'spf-strict spf-macro', undefined],
    ['include:down.example.net -all', 'unknown', 'lookup-failed', undefined],
    ['a:down.example.net -all', 'protected', 'lookup-failed', undefined],
  ])('%s is %s', async (terms, verdict, codes, fix) => {
    const result = await check({ ...OTHERS, ...spf(`v=spf1 ${terms}`) });
    expect([result.verdict, result.codes('spf').join(' ')]).toEqual([verdict, codes]);
    expect(result.about('spf')[0].fix?.value).toBe(fix && `v=spf1 ${fix}`);
  });

  test('chunks are joined, and several records are merged', async () => {
    expect((await check(spf(['v=spf1 mx +a', 'll']))).verdict).toBe('spoofable');
    expect((await check(spf('v=spf1 mx -all', 'v=spf1 mx redirect=shut.example.net'))).about('spf')).toMatchObject([
      { code: 'spf-multiple', fix: { value: 'v=spf1 mx include:shut.example.net ~all' } },
    ]);
  });

  test.each([
    [['1 smtp.google.com'], 'spf-missing', 'v=spf1 include:_spf.google.com ~all'],
    [['1 a.example.com'], 'spf-missing', 'v=spf1 mx ~all'],
    [['0 .'], 'spf-missing-unused', 'v=spf1 -all'],
  ])('with no record, the suggestion follows the MX %j', async (MX, code, value) => {
    const result = await check({ 'example.com': { MX, TXT: ['v=spf10 +all'] } });
    expect(result.about('spf')).toMatchObject([{ code, fix: { value } }]);
  });

  test('a record cannot have a private name looked up', async () => {
    const result = await check({ ...spf('v=spf1 include:db.internal -all'), 'db.internal': txt('v=spf1 +all') });
    expect(result.codes('spf')).toEqual(['spf-broken-include']);
    expect(dns.queries.map(({ name }) => name)).not.toContain('db.internal');
  });
});

test.each([
  ['mx', { 'example.com': { MX: ['0 .'] } }, 'mx-null'],
  ['mx', { 'example.com': { MX: ['0 .', '10 a.example.com'] } }, 'mx-null-mixed'],
  ['mx', { 'example.com': {} }, 'mx-none'],
  ['dkim', { 'key.example.net': txt('v=DKIM1; p=') }, 'dkim-not-found'],
  ['mta-sts', { '_mta-sts.example.com': {} }, 'mta-sts-missing'],
  ['mta-sts', { '_mta-sts.example.com': txt('v=STSv1; id=2027-01') }, 'mta-sts-invalid'],
  ['tls-rpt', { '_smtp._tls.example.com': {} }, 'tls-rpt-missing'],
  ['tls-rpt', { '_smtp._tls.example.com': txt('v=TLSRPTv1;') }, 'tls-rpt-invalid'],
])('%s in %j is %s, and leaves the verdict alone', async (topic, zone, code) => {
  const result = await check(zone);
  expect([result.verdict, result.codes(topic)]).toEqual(['protected', [code]]);
});

describe('a failed lookup', () => {
  test.each([
    ['_dmarc.example.com', 'dmarc', 'unknown'],
    ['example.com', 'spf', 'unknown'],
    ['example.com', 'mx', 'unknown'],
    ['key.example.net', 'dkim', 'protected'],
    ['_mta-sts.example.com', 'mta-sts', 'protected'],
    ['_smtp._tls.example.com', 'tls-rpt', 'protected'],
  ])('of %s is no absence of %s', async (name, topic, verdict) => {
    for (const fault of ['SERVFAIL', 'REFUSED'] as const) {
      const result = await check({ [name]: fault });
      expect([result.verdict, result.codes(topic)]).toEqual([verdict, ['lookup-failed']]);
    }
  });

  test('hides no open door that the other lookups found', async () => {
    expect((await check({ 'example.com': 'SERVFAIL', ...dmarc('p=none') })).verdict).toBe('spoofable');
    expect((await check({ '_dmarc.example.com': 'SERVFAIL', ...spf('v=spf1 +all') })).verdict).toBe('spoofable');
  });

  test('is told apart from a domain that does not exist', async () => {
    const result = await check(dmarc('p=reject; psd=y', 'org'), 'example.org');
    expect(result).toMatchObject({ verdict: 'unknown', findings: [{ code: 'domain-not-found' }] });
  });

  test('ends the check when it gets no answer, with the other findings, for more callers than other routes let in at once', async () => {
    dns.zone = { ...SOUND, '_dmarc.example.com': 'silence' };
    const responses = await Promise.all(Array.from({ length: 8 }, () => post('example.com').expect(200)));
    for (const { body } of responses) {
      expect(body.verdict).toBe('unknown');
      expect(body.findings.map(({ code }) => code).join(' ')).toBe(
        'lookup-failed spf-strict dkim-found mx-found mta-sts-found tls-rpt-found',
      );
    }
  });
});

describe('bounds', () => {
  test('an endless tree of includes stays within 60 lookups, after those that decide', async () => {
    const includes = Array.from({ length: 12 }, (_, index) => `include:n${index}.example.net`).join(' ');
    const result = await check({ ...spf(`v=spf1 ${includes} -all`), '*.example.net': txt(`v=spf1 ${includes} -all`) });
    expect(result.codes('spf')).toContain('spf-too-many-lookups');
    expect(dns.queries.length).toBeLessThanOrEqual(60);
    const names = dns.queries.map(({ name }) => name);
    expect(names.findLastIndex((name) => /^n\d/.test(name))).toBeLessThan(names.indexOf('_mta-sts.example.com'));
  });

  test('a large answer comes by TCP, and hostile text is cut short and escaped', async () => {
    const hostile = `v=spf1 <script>\u001b\u202e ${'ip4:192.0.2.1 '.repeat(3000)}+all`;
    const result = await check(spf(hostile.match(/.{1,200}/gs)));
    expect(dns.queries).toContainEqual({ name: 'example.com', type: 'TXT', transport: 'tcp' });
    expect(result.verdict).toBe('spoofable');
    expect(result.about('spf')[1].params.term).toBe('<script>\\027\\226\\128\\174');
    expect(JSON.stringify(result).length).toBeLessThan(10_000);
  });

  test('one network address has 30 checks in 10 minutes, apart from its attempts at forms', async () => {
    dns.zone = {};
    const visitor = app.visitor('203.0.113.9');
    for (let count = 0; count < 30; count++) await post('example.com', visitor).expect(200);
    dns.queries.length = 0;
    const refused = await post('example.com', visitor).expect(429).expect('Retry-After', '600');
    expect([refused.text, dns.queries]).toEqual([expect.stringContaining('30 verifiche in 10 minuti'), []]);
    await visitor.post('/api/contact').send({}).expect(400);
    await post('example.com', app.visitor('203.0.113.10')).expect(200);
    app.clock.advance(600_000);
    await post('example.com', visitor).expect(200);
  });
});
