import { readDomain } from '@shared/rules/mail-check/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startDns } from '../../../tests/support/dns';
import { namesToAsk } from './dmarc-walk';
import { finding } from './finding';
import { createLookups } from './lookups';
import { checkSpf } from './spf';
import { mendTerm, readSpf, writeSpf } from './spf-record';
import { readTags, withTags } from './tags';

const pieces = (...parts: string[]) =>
  fc.array(fc.oneof({ arbitrary: fc.constantFrom(...parts), weight: 6 }, fc.string({ unit: 'binary', maxLength: 2 })));
const label = fc.stringMatching(/^[a-v][a-z\d]{0,8}$/);
const domain = fc.array(label, { minLength: 2, maxLength: 14, size: 'max' }).map((labels) => labels.join('.'));

test('a domain is found however it is wrapped', () => {
  const wrap = fc.constantFrom('_', 'www._.', 'anna@_', 'A <a@_>', 'https://www._/a?b=c@d.it', 'mailto:a@_', '«_»,');
  fc.assert(
    fc.property(domain, wrap, (name, around) => {
      expect(readDomain(around.replace('_', name.toUpperCase()))).toEqual({ domain: name });
    }),
  );
});

test('whatever is typed gives a problem, or a name that reads as itself', () => {
  fc.assert(
    fc.property(pieces('www.', 'a', 'è', '.it', '.', '@', 'http://', '/', ':', '1', '-'), (parts) => {
      const read = readDomain(parts.join(''));
      if ('domain' in read) expect(readDomain(read.domain)).toEqual(read);
      else expect(['malformed', 'ip']).toContain(read.problem);
    }),
    { numRuns: 1000 },
  );
});

test('the DMARC walk asks at most eight names, each above the last, from the domain to its top level', () => {
  fc.assert(
    fc.property(domain, (name) => {
      const names = namesToAsk(name);
      expect([names[0], names.at(-1)]).toEqual([name, name.split('.').at(-1)]);
      expect(names).toHaveLength(Math.min(8, name.split('.').length));
      expect(names.slice(1).every((parent, index) => names[index].endsWith(`.${parent}`))).toBe(true);
    }),
  );
});

test('changing one tag keeps the others', () => {
  fc.assert(
    fc.property(pieces('v=DMARC1', ';', '; ', 'p=none', 'sp', '=', 'rua=mailto:a@b.it', ' '), (parts) => {
      const tags = readTags(parts.join(''));
      expect(readTags(withTags(tags, { p: 'reject' }))).toEqual(new Map([...tags, ['p', 'reject']]));
    }),
    { numRuns: 500 },
  );
});

test('any SPF text is rewritten as a valid record with one ending, which is never +all', () => {
  const text = pieces(
    ' ',
    ' ',
    ' +all',
    ' mx',
    ' include:',
    ' redirect=',
    'a.it',
    ' ip:',
    '192.0.2.1',
    '/0',
    '%{i}',
    ',',
  );
  fc.assert(
    fc.property(text, (parts) => {
      const terms = readSpf(`v=spf1 ${parts.join('')}`);
      const written = readSpf(writeSpf(terms.map((term) => mendTerm(term) ?? term)));
      expect(written.filter(({ kind }) => kind === 'invalid')).toEqual([]);
      expect(written.filter(({ kind }) => kind === 'all' || kind === 'redirect')).toEqual([written.at(-1)]);
      expect(written.at(-1).text).toMatch(/^([-~]all|redirect=.+)$/);
    }),
    { numRuns: 1000 },
  );
});

test('any web of SPF records ends within the limit, and is open only if some record says so', async () => {
  const names = ['example.com', 'a.example.com', 'b.example.com', 'c.example.com'];
  const terms = [...names.flatMap((name) => [`include:${name}`, `redirect=${name}`]), 'mx', '-all', '+all'];
  const record = fc.array(fc.constantFrom(...terms), { maxLength: 5 }).map((chosen) => `v=spf1 ${chosen.join(' ')}`);
  const dns = await startDns();
  const property = fc.asyncProperty(fc.array(record, { minLength: 4, maxLength: 4 }), async (records) => {
    dns.zone = Object.fromEntries(names.map((name, index) => [name, { TXT: [records[index]] }]));
    dns.queries.length = 0;
    const { passesEveryone, findings } = await checkSpf(createLookups([dns.env.DNS_SERVERS]), 'example.com');
    expect(findings).not.toEqual([]);
    expect(dns.queries.length).toBeLessThanOrEqual(11);
    if (!records.join().includes('+all')) expect(passesEveryone).toBe(false);
    if (records[0].startsWith('v=spf1 +all')) expect(passesEveryone).toBe(true);
  });
  await fc.assert(property).finally(dns.close);
});

test('the 61st lookup fails without being sent', async () => {
  const dns = await startDns();
  const lookups = createLookups([dns.env.DNS_SERVERS]);
  const answers = await Promise.all(Array.from({ length: 61 }, (_, index) => lookups.txt(`n${index}.example.com`)));
  await dns.close();
  expect([dns.queries.length, answers[59].status, answers[60].status]).toEqual([60, 'no-name', 'failed']);
});

test('any record is shown as bounded ASCII, and a fix is exact or absent', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), fc.nat(400), (text, times) => {
      const record = { name: 'example.com', value: text.repeat(times) };
      const { records, fix } = finding('spf', 'spf-invalid', { records: [record], fix: record });
      expect(records[0].value).toMatch(/^[ -~]{0,2000}…?$/);
      expect(fix?.value).toBe(records[0].value === record.value ? record.value : undefined);
    }),
  );
});
