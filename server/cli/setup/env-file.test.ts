import { execFileSync } from 'node:child_process';
import { parse } from 'dotenv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswers } from './answers';
import { envFile } from './env-file';
import { readVariable } from './variables';

const awkward = fc.string({ unit: fc.constantFrom(...`an9 $#"'\`\\{}=&è/@:?`), minLength: 1 });

test('dotenv and a shell read back whatever is written, and the rest is refused by name', () => {
  const values = fc.sample(awkward, { seed: 17, numRuns: 500 }).filter((value) => {
    try {
      return envFile({ MAIL_FROM: value });
    } catch (error) {
      expect(value).toMatch(/'|\\$/);
      expect(error.message).toMatch(/^MAIL_FROM cannot be written/);
      return false;
    }
  });
  const variables = Object.fromEntries(values.map((value, index) => [`V${index}`, value]));
  const text = envFile(variables);
  expect(parse(text)).toEqual(variables);
  const script = `${text}printf '%s\\n' ${Object.keys(variables)
    .map((name) => `"$${name}"`)
    .join(' ')}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${values.join('\n')}\n`);
});

test('only the lines that change are touched', () => {
  const old = '# Ours\r\nexport PORT = 4000\r\nOIDC_CLIENT_ID="a" # Google\r\nSMTP_URL=smtp://old';
  expect(envFile({ PORT: '5000', OIDC_CLIENT_ID: 'a', SMTP_URL: undefined, MAIL_FROM: '$& Co' }, old)).toBe(
    `# Ours\nPORT=5000\nOIDC_CLIENT_ID="a" # Google\nMAIL_FROM='$& Co'\n`,
  );
});

test('a password pasted into an address arrives as it was typed, and one already encoded stays so', () => {
  fc.assert(
    fc.property(awkward, (password) => {
      const url = readVariable('SMTP_URL', `smtps://info@example.com:${password}@mail.example.com:465`);
      expect([new URL(url).host, decodeURIComponent(new URL(url).password)]).toEqual([
        'mail.example.com:465',
        password,
      ]);
      expect(readVariable('SMTP_URL', url)).toBe(url);
    }),
    { seed: 17 },
  );
  const inQuery = 'postgres://db.example.com:5432/site?user=a@example.com';
  expect(readVariable('DATABASE_URL', inQuery)).toBe(inQuery);
});

test.each(['50%de', '100%x%41', 'a/b?c=d'])('the password %s only looks like an escape or a query', (password) => {
  const url = new URL(readVariable('SMTP_URL', `smtps://info:${password}@mail.example.com`));
  expect([url.host, decodeURIComponent(url.password)]).toEqual(['mail.example.com', password]);
});

test('a port that Caddy needs is refused, also from an earlier .env', async () => {
  await expect(readAnswers({ out: '.', port: '443' }, '.', '')).rejects.toThrow(/^Port 443 is Caddy's/);
  await expect(readAnswers({ out: '.' }, '.', 'PORT=80')).rejects.toThrow(/^Port 80 is Caddy's/);
});

test('a domain is read as people paste it, and nothing else reaches the Caddyfile', () => {
  expect(readVariable('PUBLIC_URL', ' HTTPS://WWW.Città.example./ ')).toBe('https://www.xn--citt-3na.example');
  for (const wrong of [
    'localhost',
    '192.0.2.1',
    'a.example:8443',
    'a.example/x',
    '*.example',
    'a.example {',
    'a..it',
  ]) {
    expect(() => readVariable('PUBLIC_URL', wrong), wrong).toThrow(/^The domain must be/);
  }
});
