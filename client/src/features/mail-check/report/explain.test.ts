import { FINDINGS } from '@shared/rules/mail-check/result';
import { expect, test } from 'vitest';
import { explain, hasRivalFixes, headline, reportText } from './explain';
import { en } from './messages.en';
import { it } from './messages.it';

const finding = (code, more = {}) => ({
  topic: 'dmarc',
  code,
  level: FINDINGS[code],
  records: [],
  params: {},
  ...more,
});
const checkOf = (...findings) => ({
  domain: 'rossi.it',
  verdict: 'spoofable',
  findings,
  checkedAt: '2026-03-02T09:00:00Z',
});
const fix = (value, name = '_dmarc.rossi.it') => ({ fix: { type: 'TXT', name, value } });

test('the worst findings come first, and equals keep their order', () => {
  const codes = ['mx-found', 'dkim-not-found', 'reports-off', 'lookup-failed', 'dmarc-none', 'spf-loop'];
  const explained = explain(checkOf(...codes.map((code) => finding(code))), it);
  expect(explained.map(({ code }) => code)).toEqual([
    'dmarc-none',
    'spf-loop',
    'lookup-failed',
    'reports-off',
    'dkim-not-found',
    'mx-found',
  ]);
});

test.each([
  ['it', it],
  ['en', en],
])('in %s, whatever is wrong comes with a step for the technician', (_, words) => {
  const explained = explain(checkOf(...Object.keys(FINDINGS).map((code) => finding(code))), words);
  expect(explained.filter(({ level, step }) => ['bad', 'warning'].includes(level) && !step)).toEqual([]);
});

test('the copied report holds the record as found and the one to publish', () => {
  const records = [{ name: '_dmarc.rossi.it', value: 'v=DMARC1; p=reject; pct=20' }];
  const partial = finding('dmarc-partial', { records, params: { percent: 20 }, ...fix('v=DMARC1; p=reject') });
  const text = reportText(checkOf(partial), en, 'en');
  expect(text).toContain('only 20% of forged messages');
  expect(text).toContain('Published now (_dmarc.rossi.it): v=DMARC1; p=reject; pct=20\n');
  expect(text).toMatch(/Type: TXT\n {2}Name: _dmarc.rossi.it\n {2}Value: v=DMARC1; p=reject$/);
});

test('two different records for one name are to be published one at a time', () => {
  const first = finding('dmarc-partial', fix('a'));
  expect(hasRivalFixes([first, finding('reports-off', fix('b'))])).toBe(true);
  expect(hasRivalFixes([first, finding('reports-off', fix('a')), finding('spf-missing', fix('b', 'rossi.it'))])).toBe(
    false,
  );
});

test('a subdomain that does not exist is told apart from a domain that cannot be found', () => {
  const subdomain = { ...checkOf(finding('domain-not-found'), finding('dmarc-reject')), verdict: 'protected' };
  expect(headline(subdomain, en)).toMatchObject({ word: 'Protected', title: en.unusedSubdomain.titles.protected });
  expect(reportText(subdomain, en, 'en')).not.toContain('registration');

  const domain = { ...checkOf(finding('domain-not-found')), verdict: 'unknown' };
  expect(headline(domain, en)).toMatchObject({ word: 'No verdict', title: 'We cannot find this domain.' });
  expect(reportText(domain, en, 'en')).toContain('registration');
});
