import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES, LOCALES } from './language';
import { formatEuros, formatNumber } from './numbers';

const language = fc.constantFrom(...LANGUAGES);
const intl = (name, options) => new Intl.NumberFormat(LOCALES[name], { useGrouping: 'always', ...options });

test('amounts read as Intl writes them, with thousands always grouped', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e13, max: 1e13 }), language, (cents, name) => {
      const euros = { style: 'currency', currency: 'EUR' };
      expect(formatEuros(cents, name)).toBe(intl(name, euros).format(cents / 100));
      expect(formatEuros(cents * 100, name, { short: true })).toBe(
        intl(name, { ...euros, maximumFractionDigits: 0 }).format(cents),
      );
    }),
  );
});

test('numbers are grouped and rounded as Intl does it', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(3), language, (thousandths, maximumFractionDigits, name) => {
      const expected = intl(name, { maximumFractionDigits, signDisplay: 'negative' }).format(thousandths / 1000);
      expect(formatNumber(thousandths / 1000, name, maximumFractionDigits)).toBe(expected);
    }),
    {
      examples: [
        [1005, 2, 'it'],
        [-2500, 0, 'en'],
        [-4, 1, 'it'],
        [0, 2, 'en'],
      ],
    },
  );
});
