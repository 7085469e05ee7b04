import fc from 'fast-check';
import { expect, it } from 'vitest';
import { excerptOf } from './excerpt';

it('an excerpt is short, whole text that holds the word, whatever surrounds it', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 200 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const excerpt = excerptOf(`${before} Conformità ${after}`, 'rossi CONFORMITA', ['Rossi']) ?? '';
      expect(excerpt).toContain('Conformità');
      expect(excerpt).not.toMatch(/\p{Cs}/u);
      expect([...excerpt].length).toBeLessThanOrEqual(112);
    }),
  );
});
