// The rule alone: nothing here looks a name up or opens a connection.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayCall, problemOf, scopeOf } from './address';

test.each([
  ['public', ['1.2.3.4', '172.32.0.1', '2a00::1', '::ffff:1.2.3.4']],
  ['private', ['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1', '::1', 'fd12::1', '::ffff:a00:1']],
  ['reserved', ['0.0.0.0', '169.254.1.1', '224.0.0.1', '255.255.255.255', '192.0.2.1', '::', 'fe80::1', 'ff02::1']],
  // IPv6 addresses that carry an IPv4 one.
  ['reserved', ['64:ff9b::a00:1', '2002:a00:1::', '::a00:1', '2001::1']],
])('these are %s: %j', (scope, addresses) => {
  expect(addresses.map(scopeOf)).toEqual(addresses.map(() => scope));
  for (const address of addresses) {
    expect([mayCall(address, false), mayCall(address, true)]).toEqual([scope === 'public', scope !== 'reserved']);
  }
});

test.each([
  ['https://hooks.example.com/T0/B0?sig=a', null, null],
  ['http://n8n.example.com:5678/hook', 'insecure', null],
  ['https://LOCALHOST./hook', 'private', null],
  ['http://[::1]:5678/', 'private', null],
  ['https://[fe80::1]/', 'reserved', 'reserved'],
  ['hooks.example.com/hook', 'malformed', 'malformed'],
  ['ftp://example.com/', 'malformed', 'malformed'],
  ['https://example.com/a b', 'malformed', 'malformed'],
])('%s is %s, and with private addresses allowed %s', (url, strict, lenient) => {
  expect([problemOf(url, false), problemOf(url, true)]).toEqual([strict, lenient]);
});

test('an IPv4 address is judged alike however it is spelt', () => {
  const octet = fc.nat(255);
  fc.assert(
    fc.property(fc.tuple(fc.oneof(fc.constantFrom(0, 10, 127, 172, 192), octet), octet, octet, octet), (parts) => {
      const dotted = parts.join('.');
      const whole = parts.reduce((sum, part) => sum * 256 + part);
      const octal = parts.map((part) => `0${part.toString(8)}`).join('.');
      for (const host of [whole, `0x${whole.toString(16)}`, octal, `${dotted}.`, `[::ffff:${dotted}]`, `a@${dotted}`]) {
        expect(problemOf(`https://${host}/`, false) ?? 'public').toBe(scopeOf(dotted));
      }
    }),
    { seed: 17 },
  );
});
