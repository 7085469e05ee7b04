import fc from 'fast-check';
import { expect, it } from 'vitest';
import { callableNumber } from './phone-number';

it.each([
  ['347 123 4567', '347 123 4567'],
  ['02.5550.0101', '02.5550.0101'],
  ['+41 (0)91 555 01 01', '+41 (0)91 555 01 01'],
  ['cell. 3471234567 dopo le 18', '3471234567'],
  ['preferisco email, dopo le 18', null],
  ['347 12O 4567', null],
  ['347 123 456O', null],
  ['02 5550 O101', null],
  ['O2 5550 0101', null],
  ['347 123', null],
])('reads "%s" as %s', (typed, number) => {
  expect(callableNumber(typed)).toBe(number);
});

it('promises no call when a letter O stands for any one digit', () => {
  const slips = fc.tuple(fc.stringMatching(/^(347|02) \d{4} \d{3}$/), fc.nat(10));
  fc.assert(
    fc.property(slips, ([number, at]) => {
      fc.pre(number[at] !== ' ');
      expect(callableNumber(`${number.slice(0, at)}O${number.slice(at + 1)}`)).toBeNull();
    }),
    { seed: 1 },
  );
});
