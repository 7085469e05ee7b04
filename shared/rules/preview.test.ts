import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, runsOf } from './clause-body';
import { marksIn, withMark } from './preview';

test('texts that run together are told apart by their marks', () => {
  const text = fc.string({ unit: 'grapheme-ascii' }).map((words) => `a${words}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(text, fc.nat(5000))), (texts) => {
      const joined = texts.map(([words, number]) => withMark(words, number)).join('');
      const found = marksIn(joined).map(({ number, start, end }) => [
        joined.slice(start, end).replace(/[\u2060-\u2064]/g, ''),
        number,
      ]);
      expect(found).toEqual(texts.map(([words, number]) => [words.trimEnd(), number]));
    }),
    { seed: 1 },
  );
});

test('a blank text stays blank, and a pasted mark names no other text', () => {
  expect(withMark('', 3)).toBe('');
  expect(marksIn(withMark(withMark('Ciao', 9), 3)).map(({ number }) => number)).toEqual([3]);
});

test('a marked clause keeps its points, entries and links', () => {
  const marked = withMark('- Uno\n\n**Due** tre\n[Quattro](/privacy)', 7);
  expect(blocksOf(marked).flatMap(Object.keys)).toEqual(['points', 'entries', 'paragraph']);
  expect(runsOf(marked.split('\n')[3])[0]).toEqual({ text: 'Quattro', href: '/privacy' });
  expect(marksIn(marked).map(({ number }) => number)).toEqual([7, 7, 7]);
});
