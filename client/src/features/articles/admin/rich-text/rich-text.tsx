import type { Language } from '@shared/rules/language';
import type { Editor } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { isInTable } from '@tiptap/pm/tables';
import type { EditorProps } from '@tiptap/pm/view';
import { EditorContent, ReactNodeViewRenderer, useEditor } from '@tiptap/react';
import { type ReactNode, useState } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { PictureDialog } from '@/ui/admin/picture-dialog';
import { IconButton } from '@/ui/button';
import { useArticleAdminMessages } from '../messages';
import { fromMarkdown } from './from-markdown';
import { asOneLine, insertBlocks, pictureBlock } from './insert';
import { LinkDialog } from './link-dialog';
import { cleanPaste } from './paste';
import { PictureView } from './picture-view';
import { PictureNode, TEXT_EXTENSIONS } from './schema';
import { CursorActions, Toolbar } from './toolbar';
import type { ToolName } from './tools';
import { startUpload } from './uploads';
import { useMarkdown } from './use-markdown';

const Picture = PictureNode.extend({ addNodeView: () => ReactNodeViewRenderer(PictureView) });

/** Word puts a picture of the copied text beside the text itself, so files count only when no words come with them. */
function filesIn(data: DataTransfer | null): File[] {
  const { body } = new DOMParser().parseFromString(data?.getData('text/html') ?? '', 'text/html');
  return body.textContent.trim() ? [] : [...(data?.files ?? [])];
}

function insertFiles(editor: Editor, event: Event, files: File[], position?: number): boolean {
  if (files.length === 0) return false;
  event.preventDefault();
  insertBlocks(
    editor,
    files.map((file) => pictureBlock({ upload: startUpload(file) })),
    position,
  );
  return true;
}

type Props = { language: Language; value: string; onChange(markdown: string): void };

/** Edits Markdown as it will look. */
export function RichText({ language, value, onChange }: Props): ReactNode {
  const t = useArticleAdminMessages();
  const common = useCommonMessages();
  const [dialog, setDialog] = useState<ToolName | null>(null);
  const [lostPictures, setLostPictures] = useState(0);
  const close = (): void => setDialog(null);

  const [options] = useState(() => {
    const editorProps: EditorProps = {
      attributes: { lang: language, role: 'textbox', 'aria-multiline': 'true', 'aria-label': t.fields.body },
      // Clear of the bars above and below.
      scrollMargin: { top: 170, bottom: 110, left: 0, right: 0 },
      scrollThreshold: { top: 150, bottom: 90, left: 0, right: 0 },
      transformPastedHTML(html): string {
        const cleaned = cleanPaste(html, startUpload);
        setLostPictures(cleaned.lostPictures);
        return cleaned.html;
      },
      handleDOMEvents: {
        paste: (_, event): boolean =>
          !(event.target instanceof HTMLInputElement) && insertFiles(editor, event, filesIn(event.clipboardData)),
        drop(view, event): boolean {
          const position = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
          return !view.dragging && insertFiles(editor, event, filesIn(event.dataTransfer), position);
        },
      },
      transformPasted: (slice, { state }) => (isInTable(state) ? asOneLine(slice, state.schema) : slice),
      // Typed in a cell, `---` would become a dividing line and cut the table in two.
      handleTextInput({ state, dispatch }, from, to, text): boolean {
        const isPlain = /^[- ]$/.test(text) && isInTable(state);
        if (isPlain) dispatch(state.tr.insertText(text, from, to).scrollIntoView());
        return isPlain;
      },
      handleKeyDown(_, event): boolean {
        if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return false;
        // Elsewhere in the admin these keys search for a person.
        event.stopPropagation();
        setDialog('link');
        return true;
      },
    };
    const extensions = [...TEXT_EXTENSIONS, Picture, Placeholder.configure({ placeholder: t.placeholders.body })];
    return { extensions, editorProps, content: fromMarkdown(value) };
  });
  const editor: Editor = useEditor(options);
  useMarkdown(editor, value, onChange);

  return (
    <div>
      <div className="writing-top">
        <Toolbar editor={editor} onDialog={setDialog} />
        {lostPictures > 0 && (
          <div role="alert" className="mt-2 flex items-center gap-3 rounded-panel border border-warning pl-4 text-sm">
            <p className="grow py-2">{t.picture.lost(lostPictures)}</p>
            <IconButton icon="close" label={common.close} onClick={() => setLostPictures(0)} />
          </div>
        )}
      </div>
      <EditorContent editor={editor} />
      <CursorActions editor={editor} onDialog={setDialog} />
      {dialog === 'link' && <LinkDialog editor={editor} onClose={close} />}
      <PictureDialog
        open={dialog === 'picture'}
        onOpenChange={close}
        language={language}
        onChoose={({ id, width, alt }) => insertBlocks(editor, [pictureBlock({ id, width, alt })])}
      />
    </div>
  );
}
