import type { Editor, JSONContent } from '@tiptap/core';
import { Fragment, type Node, type Schema, Slice } from '@tiptap/pm/model';
import type { PictureAttributes } from './schema';

/** Inserts blocks at a position or at the cursor. In a table, whose cells hold only text, they go after it. */
export function insertBlocks(editor: Editor, blocks: JSONContent[], position?: number): void {
  const { doc, selection } = editor.state;
  const place = doc.resolve(position ?? selection.to);
  const isInTable = place.depth > 2 && place.node(-1).type.name === 'tableCell';
  // With a line after them, typing goes on below instead of replacing the picture that would be selected.
  const needsLine = isInTable || !place.parent.isTextblock || place.parentOffset === place.parent.content.size;
  const content = needsLine ? [...blocks, { type: 'paragraph' }] : blocks;
  editor
    .chain()
    .focus()
    .insertContentAt(isInTable ? place.after(-3) : place.pos, content)
    .run();
}

/** For a paste into a cell, where several paragraphs would cut the table in two. Cells pasted over cells stay so. */
export function asOneLine(slice: Slice, schema: Schema): Slice {
  if (slice.content.childCount === 1 && slice.content.firstChild?.type.spec.tableRole) return slice;
  if (slice.content.firstChild?.type.name === 'tableRow') return slice;
  const texts: Node[] = [];
  slice.content.descendants((node) => {
    if (node.isText) texts.push(node);
    else if (texts.length > 0 && (node.isTextblock || node.isInline)) texts.push(schema.text(' '));
  });
  return texts.length > 0 ? new Slice(Fragment.fromArray(texts), 0, 0) : slice;
}

export const pictureBlock = (attrs: Partial<PictureAttributes>): JSONContent => ({ type: 'picture', attrs });
