import { isAllowedLink } from '@shared/rules/article-body';
import { picturePath } from '@shared/rules/pictures';
import { type Extensions, Node } from '@tiptap/core';
import { Table, TableCell, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';

/** `upload` names a pasted file that is on its way to the library. Until it arrives, `id` is empty. */
export type PictureAttributes = { id: string; width: number; alt: string; caption: string; upload: string };

/** The picture of the library at an address, if it is one. */
export function pictureAt(address: string): Pick<PictureAttributes, 'id' | 'width'> | undefined {
  const [, id, width] = /^\/api\/pictures\/([\da-f-]{36})\/(\d{1,4})$/.exec(address) ?? [];
  return id ? { id, width: Number(width) } : undefined;
}

export const PictureNode = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => {
    const defaults: PictureAttributes = { id: '', width: 0, alt: '', caption: '', upload: '' };
    return Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, { default: value, parseHTML: () => null }]),
    );
  },
  parseHTML: () => [
    {
      tag: 'img',
      getAttrs: (image) => {
        const { upload } = image.dataset;
        const source = upload ? { upload } : pictureAt(image.getAttribute('src') ?? '');
        return source ? { ...source, alt: image.getAttribute('alt') ?? '', caption: image.title } : false;
      },
    },
  ],
  renderHTML: ({ node }) => {
    const { id, width, alt, caption, upload } = node.attrs as PictureAttributes;
    return ['img', { ...(id ? { src: picturePath(id, width) } : { 'data-upload': upload }), alt, title: caption }];
  },
});

/** A Markdown cell is one line of text. The first row is the header by its place, so there is one kind of cell. */
const Cell = TableCell.extend({
  content: 'paragraph',
  parseHTML: () => [{ tag: 'td' }, { tag: 'th' }],
  addKeyboardShortcuts() {
    const next = (): boolean =>
      this.editor.isActive('table') &&
      (this.editor.commands.goToNextCell() || this.editor.chain().addRowAfter().goToNextCell().run());
    return { Enter: next, 'Shift-Enter': next, 'Mod-Enter': next };
  },
});

/** The editor offers what Markdown can hold and no more, so that what is on screen is what gets published. */
export const TEXT_EXTENSIONS: Extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    underline: false,
    dropcursor: { color: 'var(--accent-ink)', width: 2 },
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      // A text on security names files and hostile domains, which must not become links by themselves.
      shouldAutoLink: (text) => /^(https?:\/\/|www\.|mailto:)|@/i.test(text),
      isAllowedUri: (href) => isAllowedLink(completeLink(href)),
    },
  }),
  Table.configure({ renderWrapper: true }),
  TableRow.extend({ content: 'tableCell*' }),
  Cell,
];

/** What someone means by `example.it` or `info@example.it`. Anything else comes back as it was. */
export function completeLink(typed: string): string {
  const text = typed.trim();
  if (/^[^\s@/:]+@[^\s@/]+\.\p{L}{2,}$/u.test(text)) return `mailto:${text}`;
  if (/^\+?\d[\d ]{5,}$/.test(text)) return `tel:${text.replaceAll(' ', '')}`;
  const address = /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]|$)/u.test(text) ? `https://${text}` : text;
  return address.replaceAll(' ', '%20');
}
