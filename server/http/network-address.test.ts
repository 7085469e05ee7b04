import fc from 'fast-check';
import { expect, it } from 'vitest';
import { networkAddress } from './network-address';

it.each([
  ['192.0.2.7', '192.0.2.7'],
  ['192.0.2.7:51234', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:DB8::1', '2001:db8:0:0::/64'],
  ['[2001:db8:0:1:ffff::2]:443', '2001:db8:0:1::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['nonsense', 'unknown'],
])('counts %s as %s', (ip, expected) => {
  expect(networkAddress(ip)).toBe(expected);
});

it('reads every way of writing an IPv6 address', () => {
  fc.assert(fc.property(fc.ipV6(), (ip) => void expect(networkAddress(ip)).toMatch(/^([\da-f]+:){4}:\/64$|^[\d.]+$/)));
});

it('widens IPv6 to a /48, and leaves IPv4 alone', () => {
  expect(networkAddress('2001:db8:7:ab00::1', 48)).toBe('2001:db8:7::/48');
  expect(networkAddress('::ffff:192.0.2.7', 48)).toBe('192.0.2.7');
});
