import { isAllowedLink } from '@shared/rules/article-body';
import type { JSONContent } from '@tiptap/core';
import MarkdownIt, { type Token } from 'markdown-it';
import { pictureAt } from './schema';

const parser = new MarkdownIt({ html: false });
// Addresses stay as they were typed, and are judged by our own rule below.
parser.normalizeLink = (address) => address;
parser.normalizeLinkText = (text) => text;
parser.validateLink = () => true;

type Mark = NonNullable<JSONContent['marks']>[number];

const MARKS: Record<string, string> = { strong: 'bold', em: 'italic', s: 'strike' };
const CONTAINERS: Record<string, string> = {
  blockquote: 'blockquote',
  ul: 'bulletList',
  ol: 'orderedList',
  li: 'listItem',
  table: 'table',
  tr: 'tableRow',
  th: 'tableCell',
  td: 'tableCell',
};

const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? '');
const plainText = (token: Token): string => token.children?.map(plainText).join('') ?? token.content;
const isPicture = ({ type }: JSONContent): boolean => type === 'picture';

function markOf(token: Token): Mark | undefined {
  if (token.tag !== 'a') return { type: MARKS[token.tag] ?? '' };
  const href = attribute(token, 'href');
  return isAllowedLink(href) ? { type: 'link', attrs: { href } } : undefined;
}

function readInline(tokens: Token[]): JSONContent[] {
  const nodes: JSONContent[] = [];
  const open: (Mark | undefined)[] = [];
  function addText(text: string, marks = open): void {
    const byType = new Map(marks.flatMap((mark) => (mark ? [[mark.type, mark]] : [])));
    if (text) nodes.push({ type: 'text', text, marks: [...byType.values()] });
  }
  for (const token of tokens) {
    if (token.nesting === 1) open.push(markOf(token));
    else if (token.nesting === -1) open.pop();
    else if (token.type === 'hardbreak') nodes.push({ type: 'hardBreak' });
    else if (token.type === 'softbreak') addText(' ');
    else if (token.type === 'code_inline') addText(token.content, [{ type: 'code' }]);
    else if (token.type === 'image') {
      const href = attribute(token, 'src');
      const [picture, alt] = [pictureAt(href), plainText(token)];
      if (picture) nodes.push({ type: 'picture', attrs: { ...picture, alt, caption: attribute(token, 'title') } });
      // Another site's picture is never loaded. As a link, its address is not lost.
      else addText(alt || href, isAllowedLink(href) ? [...open, { type: 'link', attrs: { href } }] : open);
    } else addText(token.content);
  }
  return nodes;
}

/** A picture is a block of its own, so one in a line of text splits that line. */
function aroundPictures(block: JSONContent, inline: JSONContent[]): JSONContent[] {
  const blocks: JSONContent[] = [];
  for (const node of inline) {
    const line = blocks.at(-1)?.content;
    if (isPicture(node)) blocks.push(node);
    else if (line) line.push(node);
    else if (node.text?.trim() || node === inline[0]) blocks.push({ ...block, content: [node] });
  }
  return blocks;
}

function attributesOf(token: Token): JSONContent['attrs'] {
  if (token.tag === 'ol') return { start: Number(attribute(token, 'start') || 1) };
  const align = /left|center|right/.exec(attribute(token, 'style'))?.[0];
  return align ? { align } : undefined;
}

/** The editor needs a place for the cursor in every container, and an item starts with its line of text. */
function withFirstLine({ type, content = [], ...node }: JSONContent): JSONContent {
  const lacksLine = content.length === 0 || (type === 'listItem' && content[0]?.type !== 'paragraph');
  return { ...node, type, content: lacksLine ? [{ type: 'paragraph' }, ...content] : content };
}

/** The editor's document for any Markdown, whether the editor wrote it or it came through the API. */
export function fromMarkdown(markdown: string): JSONContent {
  const doc: JSONContent = { type: 'doc', content: [] };
  const parents = [doc];
  const add = (...nodes: JSONContent[]): unknown => parents.at(-1)?.content?.push(...nodes);
  /** A cell can't hold a picture, which goes after its table instead. */
  const afterTable: JSONContent[] = [];
  let line: JSONContent = {};

  for (const token of parser.parse(markdown, {})) {
    const container = CONTAINERS[token.tag];
    if (container && token.nesting === 1) parents.push({ type: container, attrs: attributesOf(token), content: [] });
    else if (container)
      add(withFirstLine(parents.pop() ?? doc), ...(container === 'table' ? afterTable.splice(0) : []));
    else if (token.type === 'paragraph_open') line = { type: 'paragraph' };
    else if (token.type === 'heading_open') {
      line = { type: 'heading', attrs: { level: Math.min(Math.max(Number(token.tag[1]), 2), 4) } };
    } else if (token.type === 'hr') add({ type: 'horizontalRule' });
    else if (token.type === 'fence' || token.type === 'code_block') {
      const text = token.content.replace(/\n$/, '');
      const attrs = { language: token.info.trim() || null };
      add({ type: 'codeBlock', attrs, content: text ? [{ type: 'text', text }] : [] });
    } else if (token.type === 'inline') {
      const inline = readInline(token.children ?? []);
      if (parents.at(-1)?.type === 'tableCell') {
        afterTable.push(...inline.filter(isPicture));
        add({ type: 'paragraph', content: inline.filter((node) => !isPicture(node)) });
      } else add(...aroundPictures(line, inline));
    }
  }
  return withFirstLine(doc);
}
