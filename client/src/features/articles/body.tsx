import type { ArticleNode } from '@shared/rules/article-body';
import { splitLanguage } from '@shared/rules/language';
import type { PictureRef } from '@shared/rules/pictures';
import { createElement, Fragment, type ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { HydrateLater } from '@/ui/hydrate-later';
import { Link } from '@/ui/link';
import { Picture } from '@/ui/picture';
import { useArticleMessages } from './messages';
// As text, so that the pages which have no article don't carry it in their styles.
import styles from './prose.css?inline';

const TAGS = {
  paragraph: 'p',
  quote: 'blockquote',
  item: 'li',
  row: 'tr',
  strong: 'strong',
  emphasis: 'em',
  strike: 's',
};

const COLUMN_PX = 892;
const MAX_PICTURE_HEIGHT_PX = 640;
/** Rather than wrap text in narrower columns, a table scrolls. */
const MIN_COLUMN_REM = 8.5;
const CHARACTER_REM = 0.5;
const CELL_PADDING_REM = 1.25;

const childrenOf = (node?: ArticleNode): ArticleNode[] =>
  typeof node === 'object' && 'children' in node ? node.children : [];

export function textOf(node: ArticleNode): string {
  if (typeof node === 'string') return node;
  return 'text' in node ? node.text : childrenOf(node).map(textOf).join('');
}

/** Never enlarged, and never taller than a screen. */
function Figure({
  picture,
  caption,
  isEager,
}: {
  picture: PictureRef;
  caption?: string;
  isEager?: boolean;
}): ReactNode {
  const { width, height } = picture;
  const maxWidth = Math.ceil(Math.min(width, COLUMN_PX, (MAX_PICTURE_HEIGHT_PX * width) / height));
  return (
    <figure>
      <div style={{ maxWidth }}>
        <Picture picture={picture} sizes={`min(100vw - 40px, ${maxWidth}px)`} isEager={isEager} className="w-full" />
      </div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

function BodyLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const current = useLanguage();
  const [address = ''] = href.split(/[?#]/);
  const { language, path } = splitLanguage(address);
  // The router knows neither files, such as the feed, nor English addresses on an Italian page.
  if (address.includes('.') || (language === 'en' && current !== 'en')) return <a href={href}>{children}</a>;
  return <Link href={path + href.slice(address.length)}>{children}</Link>;
}

/** A column of short entries needs only their width. */
function minColumnRem(rows: ArticleNode[], column: number): number {
  const longest = Math.max(...rows.map((row) => textOf(childrenOf(row)[column] ?? '').length));
  return Math.min(MIN_COLUMN_REM, longest * CHARACTER_REM + CELL_PADDING_REM);
}

function Table({ rows }: { rows: ArticleNode[] }): ReactNode {
  const cells = childrenOf(rows[0]);
  const minRem = cells.reduce<number>((sum, _, column) => sum + minColumnRem(rows, column), 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a group of cells, not of fields
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div role="group" tabIndex={0} aria-label={useArticleMessages().table} className="prose-table">
      <table style={{ minWidth: `${minRem}rem` }}>
        {cells.some(textOf) && (
          <thead>
            <tr>{drawAll(cells, true)}</tr>
          </thead>
        )}
        <tbody>{drawAll(rows.slice(1))}</tbody>
      </table>
    </div>
  );
}

function draw(node: ArticleNode, isHeader: boolean): ReactNode {
  if (typeof node === 'string') return node;
  if (node.type === 'table') return <Table rows={node.children} />;
  const children = drawAll(childrenOf(node));
  switch (node.type) {
    case 'heading':
      return createElement(`h${node.level}`, { id: node.id }, children);
    case 'list':
      return node.start === null ? <ul>{children}</ul> : <ol start={node.start}>{children}</ol>;
    case 'cell':
      return createElement(isHeader && textOf(node) ? 'th' : 'td', { 'data-align': node.align }, children);
    case 'link':
      return <BodyLink href={node.href}>{children}</BodyLink>;
    case 'picture':
      return <Figure picture={node.picture} caption={node.caption} />;
    case 'code':
      return <code>{node.text}</code>;
    case 'codeBlock':
      return (
        <pre>
          <code>{node.text}</code>
        </pre>
      );
    case 'break':
      return <br />;
    case 'rule':
      return <hr />;
    default:
      return createElement(TAGS[node.type], null, children);
  }
}

function drawAll(nodes: ArticleNode[], isHeader = false): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a body's nodes never move
  return nodes.map((node, index) => <Fragment key={index}>{draw(node, isHeader)}</Fragment>);
}

/** `cover` is one that opens the text. */
export function Body({ nodes, cover }: { nodes: ArticleNode[]; cover?: PictureRef | null }): ReactNode {
  return (
    <HydrateLater>
      {/* The server's build and the browser's may minify it differently. */}
      <style suppressHydrationWarning>{styles}</style>
      <div className="prose-body">
        {cover && <Figure picture={cover} isEager />}
        {drawAll(nodes)}
      </div>
    </HydrateLater>
  );
}
