import { expect, test } from 'vitest';
import { payText } from './pay';

test.each([
  ['Tempo Indeterminato', '35.000', '42.000', '35.000 € – 42.000 € lordi l’anno'],
  ['Part-time', null, '18.000', 'fino a 18.000 € lordi l’anno'],
  ['Tempo Determinato', '35K', null, 'da 35K'],
  ['Tempo Indeterminato', 'da concordare', null, 'da concordare'],
  ['Freelance', '400', '550 € al giorno', '400 € – 550 € al giorno'],
  ['Freelance', null, null, undefined],
])('pay for %s from %s to %s reads %s', (contractType, salaryMin, salaryMax, expected) => {
  const text = payText({ contractType, salaryMin, salaryMax }, 'it');
  expect(text?.replaceAll('\u00a0', ' ')).toBe(expected);
});
