import { isAllowedLink } from '@shared/rules/article-body';
import { publicArticleView } from '@shared/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBody } from './body';

const ID = '0b0e7c1e-5a52-4a43-9c1b-2f1d6f5f0a11';
const PICTURE = { id: ID, width: 800, height: 600, alt: 'Una sala' };

const build = (markdown) => parseBody(markdown).build(new Map([[ID, PICTURE]]));
const paragraph = (...children) => ({ type: 'paragraph', children });
const everyNode = (nodes) => nodes.flatMap((node) => [node, ...everyNode(node.children ?? [])]);
const depthOf = (nodes) =>
  nodes.reduce((most, { children }) => Math.max(most, children ? 1 + depthOf(children) : 0), 0);

test('lists, tables and marks become nodes', () => {
  expect(build('3. *a*\n4. `b`\n\n|x|\n|-:|\n|[y](/soc)|').nodes).toMatchObject([
    { type: 'list', start: 3, children: [{ children: [{ type: 'emphasis' }] }, { children: [{ text: 'b' }] }] },
    {
      type: 'table',
      children: [{ children: [{ align: 'right', children: ['x'] }] }, { children: [{ children: [{ href: '/soc' }] }] }],
    },
  ]);
});

test('headings skip no level and share no id', () => {
  const headings = build('### Città\n# Città\n###### 🛡️\n#\n').nodes.map(({ level, id }) => [level, id]);
  expect(headings).toEqual([
    [2, 'citta'],
    [2, 'citta_2'],
    [3, 'section'],
  ]);
});

test('HTML stays text', () => {
  const html = '<script>alert(1)</script> <img src=x onerror=alert(1)>';
  expect(build(html).nodes).toEqual([paragraph(html)]);
});

test.each(['javascript:alert(1)', 'JaVa&#83;cript:x', 'data:text/html,x', '//example.com', 'example.com'])(
  'a link to %s keeps only its words',
  (href) => {
    expect(build(`[qui](${href})`)).toMatchObject({
      nodes: [paragraph('qui')],
      warnings: [{ en: expect.stringContaining('plain text') }],
    });
  },
);

test('only the library’s pictures are shown, each outside its paragraph', () => {
  const { nodes, warnings } = build(`a ![](/api/pictures/${ID}/720 "Sotto") b ![x](https://example.com/x.png)`);
  expect(nodes).toEqual([paragraph('a '), { type: 'picture', picture: PICTURE, caption: 'Sotto' }, paragraph(' b ')]);
  expect(warnings).toHaveLength(1);
});

test('the longest ordinary article keeps its formatting', () => {
  const section =
    '## Titolo\n\nUna frase **in grassetto** con [un link](https://example.com/a) e altre parole.\n\n- uno\n- due\n\n';
  expect(build(section.repeat(100_000 / section.length)).warnings).toEqual([]);
});

test.each(['> # a\nb\n'.repeat(2000), `${'> # a\nb\n'.repeat(100)}${'>\n'.repeat(40_000)}`])(
  'a text that the parser would scan again and again is shown plain, with a warning (%#)',
  (markdown) => {
    expect(build(markdown)).toEqual({ nodes: [paragraph(markdown)], warnings: [expect.anything()] });
  },
);

const filled = (piece) => piece.repeat(100_000 / piece.length);

test.each(
  Object.entries({
    'short rows under a wide header': filled(`${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'b\n'.repeat(250)}\n`),
    'a long reference used often': `[a]: https://example.com/${'x'.repeat(1900)}\n\n${'[a] '.repeat(5000)}`,
    'nested quotations': `${filled('>')} a`,
    'nested lists': filled('- '),
    'nested marks': `${'*a '.repeat(4000)}${' a*'.repeat(4000)}`,
    'open brackets': filled('['),
    'open pictures': filled('![['),
    'open links': filled('[a](<b'),
    'open parentheses': filled('[]('),
    'open titles': filled('[a](b "'),
    'unmatched marks': filled('*a_ '),
    backticks: Array.from({ length: 440 }, (_, count) => '`'.repeat(count)).join('a'),
  }),
)('%s give a tree of bounded size and depth', (_name, markdown) => {
  const { nodes } = build(markdown);
  expect(JSON.stringify(nodes).length).toBeLessThan(1_000_000);
  expect(depthOf(nodes)).toBeLessThan(50);
});

test('any text gives nodes of the declared shape, with harmless links', () => {
  const pieces = [
    '*',
    '**',
    '`',
    '[',
    '](',
    ')',
    '<',
    '>',
    '|',
    '\n',
    '\n\n',
    '\n|-|\n',
    '# ',
    '- ',
    '1. ',
    '\\',
    'a',
    ' ',
  ];
  const piece = fc.constantFrom(...pieces, 'javascript:', 'https://a.it', '/', `![](/api/pictures/${ID}/720)`);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (parts) => {
      const { nodes } = build(parts.join(''));
      expect(publicArticleView.shape.body.parse(nodes)).toEqual(nodes);
      expect(everyNode(nodes).filter(({ type, href }) => type === 'link' && !isAllowedLink(href))).toEqual([]);
    }),
    { seed: 12, numRuns: 500 },
  );
});
