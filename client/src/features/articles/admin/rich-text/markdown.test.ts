import { getSchema } from '@tiptap/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromMarkdown } from './from-markdown';
import { completeLink, PictureNode, TEXT_EXTENSIONS } from './schema';
import { toMarkdown } from './to-markdown';

const schema = getSchema([...TEXT_EXTENSIONS, PictureNode]);
const ID = '0b6f3a52-7c1d-4e0a-9a55-3f2f6f1d8c11';

function checked(json) {
  const doc = schema.nodeFromJSON(json);
  doc.check();
  return doc;
}
const rewritten = (markdown) => toMarkdown(checked(fromMarkdown(markdown)).toJSON());

/** What a reader would notice: the blocks, and each character with its marks. A space looks alike in any mark. */
function meaning(node) {
  if (node.type.name === 'codeBlock') return { code: node.textContent };
  if (!node.isTextblock) return { type: node.type.name, ...node.attrs, children: node.children.map(meaning) };
  const characters = node.children.flatMap((child) => {
    const marks = child.marks.map((mark) => mark.attrs.href ?? mark.type.name).join();
    return [...(child.text ?? '\n')].map((character) => (character.trim() ? `${character}(${marks})` : character));
  });
  return { type: node.type.name, ...node.attrs, text: characters.join('').trim() };
}

const PIECES = [...'aè1 *_~`[]()<>#|\\!&-+.:="\'€', 'parola', '1. ', '&amp;', '<b>', '---', '~~', '```', 'http://a.it'];
const words = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim() !== '');
const link = fc
  .constantFrom('https://example.it/a_(b)?c=1&amp;d=è', 'mailto:a@example.it', '/soc', '#a|b', 'https://example.it/a)')
  .map((href) => ({ type: 'link', attrs: { href } }));
const styles = fc.subarray(['bold', 'italic', 'strike']).map((types) => types.map((type) => ({ type })));
const text = fc
  .oneof(
    fc.record({ text: words }),
    fc.record({ text: words, marks: styles }),
    fc.record({ text: words, marks: fc.tuple(link, styles).map(([first, rest]) => [first, ...rest]) }),
    fc.record({ text: words.map((code) => code.trim()), marks: fc.constant([{ type: 'code' }]) }),
  )
  .map((run) => ({ type: 'text', ...run }));

const some = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });
const node = (type, content, attrs = fc.constant({})) => fc.record({ type: fc.constant(type), content, attrs });
const line = some(text, 4);
const paragraph = node(
  'paragraph',
  some(line, 2).map((lines) => lines.flatMap((runs) => [{ type: 'hardBreak' }, ...runs]).slice(1)),
);
const cell = node('tableCell', fc.tuple(node('paragraph', fc.array(text, { maxLength: 2 }))));
const leaf = fc.oneof(
  paragraph,
  node('heading', line, fc.record({ level: fc.constantFrom(2, 3, 4) })),
  node('codeBlock', fc.tuple(some(words).map((lines) => ({ type: 'text', text: lines.join('\n') })))),
  node('table', some(node('tableRow', fc.tuple(cell, cell)))),
  fc.constant({ type: 'horizontalRule' }),
  fc
    .record({ alt: words, caption: words })
    .map((attrs) => ({ type: 'picture', attrs: { id: ID, width: 720, ...attrs } })),
);
function block(depth) {
  if (depth === 0) return leaf;
  const rest = fc.array(block(depth - 1), { maxLength: 2 });
  const items = some(
    node(
      'listItem',
      fc.tuple(paragraph, rest).map(([first, others]) => [first, ...others]),
    ),
    2,
  );
  return fc.oneof(
    { arbitrary: leaf, weight: 3 },
    node('blockquote', some(block(depth - 1), 2)),
    node('bulletList', items),
    node('orderedList', items, fc.record({ start: fc.constantFrom(1, 9) })),
  );
}

test('any document comes back from its Markdown as it was', () => {
  fc.assert(
    fc.property(node('doc', some(block(2))), (json) => {
      const doc = checked(json);
      const markdown = toMarkdown(doc.toJSON());
      expect(meaning(checked(fromMarkdown(markdown))), markdown).toEqual(meaning(doc));
    }),
    { numRuns: 300 },
  );
});

test('any text opens as a valid document', () => {
  const piece = fc.constantFrom(...PIECES, '\n', '\n\n', '\n- ', '\n> ', '\n|-|\n', `![a](/api/pictures/${ID}/720)`);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      expect(() => rewritten(pieces.join(''))).not.toThrow();
    }),
  );
});

test('ordinary Markdown stays as it was written', () => {
  const markdown = [
    '## Perché l’MFA',
    'Un **codice**, una *chiave*, ~~un SMS~~ e [il SOC](/soc).',
    '- Uno\n  1. Primo\n  2. Secondo\n- Due',
    '| Voce | Euro |\n| - | -: |\n| SOC | 490 |',
    `![Una sala](/api/pictures/${ID}/1440 "La sala")`,
    '```sh\nls -l\n```',
  ].join('\n\n');
  expect(rewritten(markdown)).toBe(markdown);
});

test.each([
  ['# Titolo\n\n###### Nota', '## Titolo\n\n#### Nota'],
  ['[clic](javascript:alert(1)) <b>a</b>', 'clic \\<b>a\\</b>'],
  ['![Logo](https://example.it/a.png)', '[Logo](https://example.it/a.png)'],
  [`prima ![a](/api/pictures/${ID}/720) dopo`, `prima\n\n![a](/api/pictures/${ID}/720)\n\ndopo`],
  ['a\u0007b', 'ab'],
])('what the site would not show is put right: %j', (markdown, expected) => {
  expect(rewritten(markdown)).toBe(expected);
});

test.each([
  [' www.example.it/a b ', 'https://www.example.it/a%20b'],
  ['info@example.it', 'mailto:info@example.it'],
  ['+39 02 1234567', 'tel:+39021234567'],
  ['/soc', '/soc'],
])('a link typed as %j leads to %s', (typed, href) => {
  expect(completeLink(typed)).toBe(href);
});
