import { picturePath } from '@shared/rules/pictures';
import type { JSONContent } from '@tiptap/core';
import type { BlockContent, List, PhrasingContent, Table } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { type Handle, type Options, toMarkdown as write } from 'mdast-util-to-markdown';
import type { PictureAttributes } from './schema';

/** From the outermost in. */
const WRAPPERS = { link: 'link', strike: 'delete', bold: 'strong', italic: 'emphasis' } as const;
type Wrapper = keyof typeof WRAPPERS;

/** A piece of a line. `marks` holds a link's address, and `true` for the others. */
type Run = { text: string; marks: Partial<Record<Wrapper | 'code', string | true>> };

const BREAK = '\n';

// The writer places the tildes itself, with the care that it gives to asterisks, once a handler describes them.
const strike: Handle = Object.assign(() => '', {
  peek: () => '~',
  attention: () => ({ construct: 'emphasis', markers: ['~'], sizes: [2] }),
});

const OPTIONS: Options = {
  bullet: '-',
  resourceLink: true,
  handlers: { delete: strike },
  unsafe: [{ character: '~', inConstruct: 'phrasing' }],
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
};

/** The server refuses control characters, and one that came with a paste can't be seen to be deleted. */
const printable = (text: string): string => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, '');
const oneLine = (text: string): string => printable(text).replace(/[\t\n\p{Zl}\p{Zp}]/gu, ' ');

function runsOf(line: JSONContent, lineBreak: string): Run[] {
  const runs: Run[] = [];
  for (const { text, marks = [] } of line.content ?? []) {
    if (text === undefined) runs.push({ text: lineBreak, marks: {} });
    else {
      const named = Object.fromEntries(marks.map(({ type, attrs }) => [type, attrs?.href ?? true]));
      runs.push({ text: oneLine(text), marks: named });
    }
  }
  return runs;
}

/** Takes the blank space off one end. */
function trim(runs: Run[], end: 0 | -1): string {
  let removed = '';
  for (let run = runs.at(end); run; run = runs.at(end)) {
    const text = end === 0 ? run.text.trimStart() : run.text.trimEnd();
    if (text && run.marks.code) break;
    removed =
      end === 0 ? removed + run.text.slice(0, run.text.length - text.length) : run.text.slice(text.length) + removed;
    run.text = text;
    if (text) break;
    runs.splice(end, 1);
  }
  return removed;
}

function plain(text: string): PhrasingContent[] {
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((value) => (value === BREAK ? { type: 'break' } : { type: 'text', value }));
}

/** Neighbours that have the same value of a mark. */
function groupsOf(runs: Run[], mark: keyof Run['marks']): [string | true | undefined, Run[]][] {
  const groups: ReturnType<typeof groupsOf> = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (last && last[0] === run.marks[mark]) last[1].push(run);
    else groups.push([run.marks[mark], [run]]);
  }
  return groups;
}

/** The editor marks each run of text, while Markdown nests. A mark starts and ends at a word, not at a space. */
function nest(runs: Run[], [wrapper, ...inner]: Wrapper[]): PhrasingContent[] {
  return groupsOf(runs, wrapper ?? 'code').flatMap(([value, group]): PhrasingContent[] => {
    if (!wrapper) {
      const text = group.map((run) => run.text).join('');
      return value && text ? [{ type: 'inlineCode', value: text }] : plain(text);
    }
    if (!value) return nest(group, inner);
    const [before, after] = [trim(group, 0), trim(group, -1)];
    const children = joinTexts(nest(group, inner));
    const node: PhrasingContent =
      wrapper === 'link' ? { type: 'link', url: String(value), children } : { type: WRAPPERS[wrapper], children };
    return [...plain(before), ...(children.length > 0 ? [node] : []), ...plain(after)];
  });
}

/** What needs escaping depends on the characters around it, which the writer sees only within one text. */
function joinTexts(nodes: PhrasingContent[]): PhrasingContent[] {
  const joined: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (last?.type === 'text' && node.type === 'text') last.value += node.value;
    else joined.push(node);
  }
  return joined;
}

function phrasing(line: JSONContent, lineBreak: string): PhrasingContent[] {
  const runs = runsOf(line, lineBreak);
  trim(runs, 0);
  trim(runs, -1);
  return joinTexts(nest(runs, Object.keys(WRAPPERS) as Wrapper[]));
}

function list({ type, attrs, content = [] }: JSONContent): List {
  const items = content.map(blocksIn);
  // Without a blank line, anything but a plain sublist would be read as more of the line above it.
  const isTight = ([first, second, third]: BlockContent[]): boolean =>
    !second ||
    (!third &&
      first?.type === 'paragraph' &&
      second.type === 'list' &&
      (second.start ?? 1) === 1 &&
      second.children[0]?.children[0]?.type === 'paragraph');
  return {
    type: 'list',
    ordered: type === 'orderedList',
    start: attrs?.start,
    spread: false,
    children: items.map((children) => ({ type: 'listItem', spread: !isTight(children), children })),
  };
}

function table({ content: rows = [] }: JSONContent): Table {
  return {
    type: 'table',
    align: rows[0]?.content?.map(({ attrs }) => attrs?.align ?? null),
    children: rows.map(({ content: cells = [] }) => ({
      type: 'tableRow',
      children: cells.map(({ content }) => ({ type: 'tableCell', children: phrasing(content?.[0] ?? {}, ' ') })),
    })),
  };
}

function picture({ id, width, alt, caption }: PictureAttributes): BlockContent | undefined {
  if (!id) return undefined;
  const words = { alt: oneLine(alt), title: oneLine(caption) };
  return { type: 'paragraph', children: [{ type: 'image', url: picturePath(id, width), ...words }] };
}

function block(node: JSONContent): BlockContent | undefined {
  switch (node.type) {
    case 'blockquote':
      return { type: 'blockquote', children: blocksIn(node) };
    case 'bulletList':
    case 'orderedList':
      return list(node);
    case 'table':
      return table(node);
    case 'picture':
      return picture(node.attrs as PictureAttributes);
    case 'horizontalRule':
      return { type: 'thematicBreak' };
    case 'codeBlock':
      return { type: 'code', lang: node.attrs?.language, value: printable(node.content?.[0]?.text ?? '') };
    default: {
      const children = phrasing(node, node.type === 'heading' ? ' ' : BREAK);
      if (children.length === 0) return undefined;
      return node.type === 'heading'
        ? { type: 'heading', depth: node.attrs?.level, children }
        : { type: 'paragraph', children };
    }
  }
}

function blocksIn({ content = [] }: JSONContent): BlockContent[] {
  return content.flatMap((node) => block(node) ?? []);
}

/** The Markdown of the editor's document. Empty lines, and spaces at the ends of a line, are left out. */
export function toMarkdown(doc: JSONContent): string {
  return write({ type: 'root', children: blocksIn(doc) }, OPTIONS).trimEnd();
}
