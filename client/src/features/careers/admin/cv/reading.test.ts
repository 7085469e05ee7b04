import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatches } from './find-matches';
import { flowText } from './flow-text';

const marked = (parts: string[], q: string) =>
  findMatches(parts, q).map(({ start, end }) => {
    const offsetOf = ({ part, offset }: typeof start) => parts.slice(0, part).join('').length + offset;
    return parts.join('').slice(offsetOf(start), offsetOf(end));
  });

test.each([
  ['oscp', ['Certificato OS', 'CP e (OSCP)'], ['OSCP', 'OSCP']],
  ['universita', ['', 'Università', ' di Pisa'], ['Università']],
  ['certificazione', ['certifica-', '\n', 'zione'], ['certifica-\nzione']],
  ['c++ srl', ['C++ in Acme S.r.l.'], ['C++', 'S.r.l']],
  ['soc', ['Società con un SOC'], ['SOC']],
  ['. -', ['a. b-c'], []],
])('%s is marked however it is written', (q, parts, words) => {
  expect(marked(parts, q)).toEqual(words);
});

test('how a text is cut into parts changes no mark', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'abÀﬁ .-(\n\\😀') });
  const sameMarks = fc.property(fc.array(piece), piece, (parts, q) => {
    expect(marked(parts, q)).toEqual(marked([parts.join('')], q));
  });
  fc.assert(sameMarks, { seed: 1 });
});

test('a page’s text is joined where the margin broke it, and nowhere else', () => {
  const long = 'Analisi degli allarmi e risposta agli incidenti per';
  const runs = [
    ['Anna ', 800],
    ['Verdi', 800],
    ['Esperienza', 760],
    [long, 748],
    ['trenta clienti.', 736],
    ['anna@example.com', 724],
  ] as const;
  expect(flowText(runs.map(([str, y]) => ({ str, height: 10, transform: [10, 0, 0, 10, 0, y] })))).toBe(
    `Anna Verdi\n\nEsperienza\n${long} trenta clienti.\nanna@example.com`,
  );
});
