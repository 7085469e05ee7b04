import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatEndpoints, formatEuros, formatNumber, parseCount, parseEuros } from './numbers';
import { clampEndpoints, estimate } from './pricing';
import { isVatNumber } from './vat-number';

it.each([
  ['175,00', 17_500],
  ['35.000', 3_500_000],
  ['€ 1.800,5', 180_050],
  ['175.50', 17_550],
  ['0,07 euro', 7],
  ['1,200', null],
  ['1,200.50', null],
  ['0.500', null],
  ['-5', null],
  ['', null],
])('reads the amount %j as %j cents', (text, cents) => {
  expect(parseEuros(text)).toBe(cents);
});

it('reads back every amount and count that it writes', () => {
  fc.assert(
    fc.property(fc.nat(2_000_000_000), fc.constantFrom('it', 'en'), (value, language) => {
      expect(parseEuros(formatEuros(value, 'it'))).toBe(value);
      expect(parseCount(formatNumber(value, language))).toBe(value);
    }),
  );
});

it.each(['2,5', '1.20', '1.200,000', '1e3', '-1', 'dieci'])('reads no count in %j', (text) => {
  expect(parseCount(text)).toBeNull();
});

it.each([
  [1, '225,00', '175,00'],
  [25, '4.425,00', '4.375,00'],
  [99, '17.375,00', '17.325,00'],
])('prices %i endpoints at %s, then %s a year', (endpoints, first, later) => {
  const { firstYearCents, laterYearsCents } = estimate(endpoints, { activationCents: 5000, endpointYearCents: 17_500 });
  expect([firstYearCents, laterYearsCents].map((cents) => formatEuros(cents, 'it'))).toEqual([
    `${first}\u00a0€`,
    `${later}\u00a0€`,
  ]);
});

it('clamps the calculator to 1..99', () => {
  expect([Number.NaN, -3, 0, 2.9, 99, 150].map(clampEndpoints)).toEqual([1, 1, 1, 2, 99, 99]);
});

it('accepts exactly one check digit for any partita IVA', () => {
  expect(isVatNumber('12345678903')).toBe(true);
  fc.assert(
    fc.property(fc.stringMatching(/^[1-9]\d{9}$/), (digits) => {
      expect([...'0123456789'].filter((check) => isVatNumber(digits + check))).toHaveLength(1);
    }),
  );
});

it.each([
  [1, 'en', '1 endpoint'],
  [1200, 'en', '1,200 endpoints'],
  [1200, 'it', '1.200 endpoint'],
] as const)('counts %i endpoints in %s', (count, language, text) => {
  expect(formatEndpoints(count, language)).toBe(text);
});
