import { expect, it } from 'vitest';
import { implausiblePay } from './careers';

it.each([
  ['Tempo Indeterminato', '35', '42', 3_500],
  ['Tempo Determinato', null, '1.800', 180_000],
  ['Part-time', '9.000', null, null],
  ['Tempo Indeterminato', '35K', '42.000', null],
  ['Freelance', '35', '42', null],
] as const)('finds what is too low for a year of %s from %s to %s', (contractType, salaryMin, salaryMax, cents) => {
  expect(implausiblePay({ contractType, salaryMin, salaryMax })).toBe(cents);
});
