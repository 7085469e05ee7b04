import { expect, it } from 'vitest';
import { loadConfig } from './config';

it('needs no variable, and takes a blank one as unset', () => {
  expect(loadConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    adminEmail: 'admin@example.com',
    mail: null,
    oidc: null,
    trustProxy: 0,
  });
});

it.each([
  [{ PORT: '70000' }, 'PORT'],
  [{ PUBLIC_URL: 'example.com' }, 'PUBLIC_URL'],
  [{ PUBLIC_URL: 'https://example.com/site' }, 'PUBLIC_URL'],
  [{ PUBLIC_URL: 'https://example.com' }, 'ADMIN_EMAIL'],
  [{ DATABASE_URL: 'mysql://user:hunter2@host/db' }, 'DATABASE_URL'],
  [{ OIDC_ISSUER: 'http://example.com', OIDC_CLIENT_ID: 'a', OIDC_CLIENT_SECRET: 'hunter2' }, 'OIDC_ISSUER'],
  [{ OIDC_ISSUER: 'https://example.com', OIDC_CLIENT_ID: 'a' }, 'OIDC_CLIENT_SECRET'],
  [{ OIDC_TRUST_EMAIL: 'perhaps' }, 'OIDC_TRUST_EMAIL'],
  [{ SMTP_URL: 'hunter2' }, 'SMTP_URL'],
  [{ BUSY_CALENDAR_URLS: 'https://example.com/a.ics file:///hunter2' }, 'BUSY_CALENDAR_URLS'],
  [{ DNS_SERVERS: '127.0.0.1:53 hunter2:53' }, 'DNS_SERVERS'],
  [{ DNS_SERVERS: '127.0.0.1:0' }, 'DNS_SERVERS'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL'],
])('refuses %j, naming the variable but not its value', (variables, name) => {
  expect(() => loadConfig(variables)).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
});

it('trusts the addresses only of an issuer that names one tenant', () => {
  const withTenant = (tenant: string, trust = 'true') =>
    loadConfig({
      OIDC_ISSUER: `https://login.microsoftonline.com/${tenant}/v2.0`,
      OIDC_CLIENT_ID: 'a',
      OIDC_CLIENT_SECRET: 'b',
      OIDC_TRUST_EMAIL: trust,
    });
  for (const shared of ['common', 'Organizations', 'consumers', '9188040d-6c67-4c5b-b112-36a304b66dad']) {
    expect(() => withTenant(shared)).toThrow(/^OIDC_ISSUER must name one tenant when OIDC_TRUST_EMAIL/);
    expect(withTenant(shared, 'false').oidc?.trustEmail).toBe(false);
  }
  expect(withTenant('commonwealth.example.com').oidc?.trustEmail).toBe(true);
});
