import type { PictureRef } from './pictures';

export const PLAIN_NODES = ['paragraph', 'quote', 'item', 'table', 'row', 'strong', 'emphasis', 'strike'] as const;

/**
 * A body as visitors get it. A string is text. A table holds rows of cells, the first being its header. A picture that
 * stands alone is not inside a paragraph, and neither is the text of an item in a tight list.
 */
export type ArticleNode =
  | string
  | { type: (typeof PLAIN_NODES)[number]; children: ArticleNode[] }
  /** The title is the page's only first-level heading. */
  | { type: 'heading'; level: 2 | 3 | 4; id: string; children: ArticleNode[] }
  /** `start` is null for bullets. */
  | { type: 'list'; start: number | null; children: ArticleNode[] }
  | { type: 'cell'; align: 'left' | 'center' | 'right' | null; children: ArticleNode[] }
  | { type: 'link'; href: string; children: ArticleNode[] }
  | { type: 'picture'; picture: PictureRef; caption: string }
  | { type: 'code' | 'codeBlock'; text: string }
  | { type: 'break' | 'rule' };

/** The web, mail, the telephone, or a place on this site. Browsers read `//host` and `/\host` as another site. */
export function isAllowedLink(href: string): boolean {
  return /^(https?:\/\/[^/\\]|mailto:.|tel:.|\/(?![/\\])|#)/i.test(href) && !/[\s\p{Cc}]/u.test(href);
}
