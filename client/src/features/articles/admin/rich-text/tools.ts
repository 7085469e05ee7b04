import type { ChainedCommands } from '@tiptap/core';

export type Tool = {
  /** Strokes on the 20-unit grid of the site's icons. They are here because visitors load those. */
  icon: string;
  /** Without one, the tool opens a dialog. */
  run?(chain: ChainedCommands): ChainedCommands;
  /** It shows as pressed while the cursor is in the mark or block of its name. */
  isToggle?: true;
  /** It makes a block, which a table's cell can't hold. */
  isBlock?: true;
};

export const TOOLS = {
  bold: { icon: 'M6 4h5a3 3 0 0 1 0 6H6zM6 10h6a3 3 0 0 1 0 6H6z', run: (chain) => chain.toggleBold(), isToggle: true },
  italic: { icon: 'M9 4h6M5 16h6M12 4L8 16', run: (chain) => chain.toggleItalic(), isToggle: true },
  strike: {
    icon: 'M3 10h14M13.5 6C13 3.3 6.5 3.3 6.5 6.7M6.5 14c.5 2.7 7 2.7 7-.7',
    run: (chain) => chain.toggleStrike(),
    isToggle: true,
  },
  link: { icon: 'M8 6H6a4 4 0 0 0 0 8h2M12 6h2a4 4 0 0 1 0 8h-2M7 10h6', isToggle: true },
  bulletList: {
    icon: 'M8 5h9M8 10h9M8 15h9M3.5 5H4M3.5 10H4M3.5 15H4',
    run: (chain) => chain.toggleBulletList(),
    isToggle: true,
    isBlock: true,
  },
  orderedList: {
    icon: 'M10 5h7M10 10h7M10 15h7M3.5 4h1v4M3 12h3v2H3v2.5h3',
    run: (chain) => chain.toggleOrderedList(),
    isToggle: true,
    isBlock: true,
  },
  blockquote: {
    icon: 'M8 10H4V5h4v6c0 2-1 3.5-3 4M16 10h-4V5h4v6c0 2-1 3.5-3 4',
    run: (chain) => chain.toggleBlockquote(),
    isToggle: true,
    isBlock: true,
  },
  picture: { icon: 'M3 4h14v12H3zM4 14l4-4 5 5M12 13l2-2 2 2M13 7.5h.2' },
  table: {
    icon: 'M3 4h14v12H3zM3 8h14M3 12h14M9 4v12',
    run: (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: false }),
    isBlock: true,
  },
  rule: { icon: 'M3 10h14', run: (chain) => chain.setHorizontalRule(), isBlock: true },
  undo: { icon: 'M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9', run: (chain) => chain.undo() },
  redo: { icon: 'M13 4l3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h3', run: (chain) => chain.redo() },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export const STYLES = {
  text: (chain) => chain.setParagraph(),
  h2: (chain) => chain.setHeading({ level: 2 }),
  h3: (chain) => chain.setHeading({ level: 3 }),
  h4: (chain) => chain.setHeading({ level: 4 }),
  code: (chain) => chain.setCodeBlock(),
} satisfies Record<string, Tool['run']>;
