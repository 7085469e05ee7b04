import { type ArticleNode, isAllowedLink } from '@shared/rules/article-body';
import { MAX_ARTICLE_LENGTH, slugOf } from '@shared/rules/articles';
import type { Localized } from '@shared/rules/language';
import type { PictureRef } from '@shared/rules/pictures';
import type { Token } from 'markdown-it';
import { isUuid } from '../../platform/uuid';
import { tokensOf } from './markdown';

const WARNINGS = {
  tooComplex: {
    it: 'Il testo ha troppi elementi o troppi livelli, e verrà mostrato senza formattazione. Accorcia tabelle ed elenchi.',
    en: 'The text has too many elements or levels, and will be shown without formatting. Shorten its tables and lists.',
  },
  link: {
    it: 'Un link resterà testo semplice: l’indirizzo deve iniziare con https://, mailto:, tel: o /.',
    en: 'A link will stay plain text: its address must start with https://, mailto:, tel: or /.',
  },
  outsidePicture: {
    it: 'Un’immagine si trova su un altro sito e non verrà mostrata. Caricala qui.',
    en: 'A picture is on another site and won’t be shown. Upload it here.',
  },
  missingPicture: {
    it: 'Un’immagine non è più nella libreria e non verrà mostrata. Caricala di nuovo.',
    en: 'A picture is no longer in the library and won’t be shown. Upload it again.',
  },
} satisfies Record<string, Localized>;

/** Marks inside marks beyond this add nothing, and every reader of the tree recurses. */
const MAX_MARK_DEPTH = 8;
/** A reference repeats its address and title at each use, so a short text could make a huge page. */
const MAX_ATTRIBUTE_CHARACTERS = 3 * MAX_ARTICLE_LENGTH.body;
const WORDS_A_MINUTE = 200;

const PLAIN_TYPES = {
  paragraph_open: 'paragraph',
  blockquote_open: 'quote',
  list_item_open: 'item',
  table_open: 'table',
  tr_open: 'row',
  strong_open: 'strong',
  em_open: 'emphasis',
  s_open: 'strike',
} as const;

type Parent = Extract<ArticleNode, { children: ArticleNode[] }>;
type Body = { nodes: ArticleNode[]; warnings: Localized[] };
/** A body that is parsed, and waits for the library's word on its pictures. */
type ParsedBody = { pictureIds: string[]; minutes: number; build(pictures: Map<string, PictureRef>): Body };

const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? '');
const wordsOf = (tokens: Token[] | null | undefined): string =>
  (tokens ?? []).map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join('');

function pictureIdOf(token: Token): string | null {
  const id = token.type === 'image' && /^\/api\/pictures\/([\w-]{36})\/\d{1,5}$/.exec(attribute(token, 'src'))?.[1];
  return id && isUuid(id) ? id.toLowerCase() : null;
}

const isPicture = (node: ArticleNode): boolean => typeof node !== 'string' && node.type === 'picture';
const isBlank = (node: ArticleNode): boolean => (typeof node === 'string' ? !node.trim() : node.type === 'break');

/** What a finished node leaves in its parent. Pictures step out of a paragraph, and an empty one goes. */
function settled(node: Parent): ArticleNode[] {
  if (node.type === 'heading' || node.type === 'link') return node.children.every(isBlank) ? node.children : [node];
  if (node.type !== 'paragraph') return [node];
  const runs: ArticleNode[][] = [[]];
  for (const child of node.children) {
    if (isPicture(child)) runs.push([child], []);
    else runs.at(-1)?.push(child);
  }
  return runs
    .filter((run) => !run.every(isBlank))
    .flatMap((run): ArticleNode[] => (run.some(isPicture) ? run : [{ type: 'paragraph', children: run }]));
}

function buildBody(tokens: Token[], pictures: Map<string, PictureRef>): Body {
  const warnings = new Set<Localized>();
  const headingCounts = new Map<string, number>();
  let headingLevel = 1;

  /** A level is never skipped, and `#` counts as `##`, since the title is the page's first level. */
  function heading(token: Token, words: string): Parent {
    headingLevel = Math.min(Math.max(Number(token.tag[1]), 2), headingLevel + 1, 4);
    const slug = slugOf(words) || 'section';
    const count = (headingCounts.get(slug) ?? 0) + 1;
    headingCounts.set(slug, count);
    // No slug has an underscore, so a numbered id can't be another heading's.
    const id = count === 1 ? slug : `${slug}_${count}`;
    return { type: 'heading', level: headingLevel as 2 | 3 | 4, id, children: [] };
  }

  /** Null for a token that adds no node around its content. */
  function opened(token: Token, next: Token | undefined): Parent | null {
    const { type } = token;
    if (token.hidden) return null;
    if (type in PLAIN_TYPES) return { type: PLAIN_TYPES[type as keyof typeof PLAIN_TYPES], children: [] };
    if (type === 'heading_open') return heading(token, wordsOf(next?.children));
    if (type === 'bullet_list_open') return { type: 'list', start: null, children: [] };
    if (type === 'ordered_list_open') return { type: 'list', start: Number(token.attrGet('start') ?? 1), children: [] };
    if (type === 'th_open' || type === 'td_open') {
      const align = (['left', 'center', 'right'] as const).find((side) => attribute(token, 'style').endsWith(side));
      return { type: 'cell', align: align ?? null, children: [] };
    }
    if (type !== 'link_open') return null;
    const href = attribute(token, 'href');
    if (isAllowedLink(href)) return { type: 'link', href, children: [] };
    warnings.add(WARNINGS.link);
    return null;
  }

  function picture(token: Token): ArticleNode[] {
    const id = pictureIdOf(token);
    const stored = id && pictures.get(id);
    if (!stored) {
      warnings.add(id ? WARNINGS.missingPicture : WARNINGS.outsidePicture);
      return [];
    }
    const alt = wordsOf(token.children).trim() || stored.alt;
    return [{ type: 'picture', picture: { ...stored, alt }, caption: attribute(token, 'title') }];
  }

  function leaves(token: Token): ArticleNode[] {
    const { type, content } = token;
    if (type === 'inline') return tree(token.children ?? [], MAX_MARK_DEPTH);
    if (type === 'image') return picture(token);
    if (type === 'code_inline') return [{ type: 'code', text: content }];
    if (type === 'fence' || type === 'code_block') return [{ type: 'codeBlock', text: content.replace(/\n$/, '') }];
    if (type === 'hardbreak') return [{ type: 'break' }];
    if (type === 'hr') return [{ type: 'rule' }];
    if (type === 'softbreak') return [' '];
    return content ? [content] : [];
  }

  function tree(list: Token[], maxDepth: number): ArticleNode[] {
    const root: ArticleNode[] = [];
    const open: { node: Parent | null; into: ArticleNode[] }[] = [];
    const current = (): ArticleNode[] => open.at(-1)?.into ?? root;
    for (const [index, token] of list.entries()) {
      if (token.nesting === 1) {
        const node = open.length < maxDepth ? opened(token, list[index + 1]) : null;
        open.push({ node, into: node?.children ?? current() });
      } else if (token.nesting === -1) {
        const node = open.pop()?.node;
        if (node) append(current(), settled(node));
      } else append(current(), leaves(token));
    }
    return root;
  }

  return { nodes: tree(tokens, Number.POSITIVE_INFINITY), warnings: [...warnings] };
}

/** Joins neighbouring texts into one. */
function append(siblings: ArticleNode[], nodes: ArticleNode[]): void {
  for (const node of nodes) {
    const last = siblings.at(-1);
    if (typeof node === 'string' && typeof last === 'string') siblings[siblings.length - 1] = last + node;
    else siblings.push(node);
  }
}

/** Turns an editor's Markdown into nodes that hold only text, harmless links and the library's pictures. */
export function parseBody(markdown: string): ParsedBody {
  const minutes = Math.max(1, Math.round((markdown.match(/\S+/g)?.length ?? 0) / WORDS_A_MINUTE));
  const tokens = tokensOf(markdown);
  const inline = tokens?.flatMap(({ children }) => children ?? []) ?? [];
  const attributes = inline.reduce(
    (sum, token) => sum + (attribute(token, 'href') + attribute(token, 'title')).length,
    0,
  );
  if (!tokens || attributes > MAX_ATTRIBUTE_CHARACTERS) {
    const plain: Body = { nodes: [{ type: 'paragraph', children: [markdown] }], warnings: [WARNINGS.tooComplex] };
    return { pictureIds: [], minutes, build: () => plain };
  }
  const pictureIds = [...new Set(inline.flatMap((token) => pictureIdOf(token) ?? []))];
  return { pictureIds, minutes, build: (pictures) => buildBody(tokens, pictures) };
}
