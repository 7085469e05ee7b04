import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offerLineForm } from '../forms/offer';
import { formatEuros } from './numbers';
import { lineCents, offerTotals } from './offer-totals';
import { BILLINGS } from './offers';

const hundredths = (min: number, max: number) => fc.integer({ min, max }).map((value) => value / 100);
const anyLine = fc.record({
  billing: fc.constantFrom(...BILLINGS),
  quantity: hundredths(1, 100_000),
  unitCents: fc.nat(10_000_000),
  discountPercent: hundredths(0, 10_000),
});
const once = (unitCents: number, more = {}) =>
  ({ billing: 'once', quantity: 1, unitCents, discountPercent: 0, ...more }) as const;

it.each([
  [1, 22_500, 4950, 27_450, 17_500],
  [25, 442_500, 97_350, 539_850, 437_500],
  [99, 1_737_500, 382_250, 2_119_750, 1_732_500],
])('prices %i endpoints', (quantity, netCents, vatCents, grossCents, laterYearsCents) => {
  const totals = offerTotals([once(5000), once(17_500, { billing: 'yearly', quantity })], 22);
  expect(totals).toMatchObject({ netCents, vatCents, grossCents, laterYearsCents });
});

it('rounds IVA once, on the total, and half a cent up', () => {
  expect(offerTotals([once(2), once(2), once(2)], 22).vatCents).toBe(1);
  expect(lineCents(once(50, { quantity: 1.15 }))).toBe(58);
});

it('keeps every amount a whole number within half a cent of the exact one, in any order of lines', () => {
  fc.assert(
    fc.property(fc.array(anyLine, { maxLength: 60 }), hundredths(0, 10_000), (lines, vat) => {
      for (const line of lines) {
        const exact = line.quantity * line.unitCents * (1 - line.discountPercent / 100);
        expect(Math.abs(lineCents(line) - exact)).toBeLessThan(0.501);
      }
      const totals = offerTotals(lines, vat);
      expect(Object.values(totals).every(Number.isSafeInteger)).toBe(true);
      expect(totals.netCents).toBe(lines.reduce((sum, line) => sum + lineCents(line), 0));
      expect(Math.abs(totals.vatCents - (totals.netCents * vat) / 100)).toBeLessThan(0.501);
      expect(totals.laterYearsCents).toBe(
        offerTotals(
          lines.filter(({ billing }) => billing === 'yearly'),
          0,
        ).netCents,
      );
      expect(offerTotals([...lines].reverse(), vat)).toEqual(totals);
    }),
  );
});

it('reads a line typed the Italian way as the same line sent in numbers', () => {
  fc.assert(
    fc.property(anyLine, (line) => {
      const typed = {
        ...line,
        description: 'x',
        quantity: String(line.quantity).replace('.', ','),
        unitCents: formatEuros(line.unitCents, 'it'),
        discountPercent: `${String(line.discountPercent).replace('.', ',')} %`,
      };
      expect(offerLineForm.parse(typed)).toEqual({ ...line, description: 'x', details: '' });
    }),
  );
});
