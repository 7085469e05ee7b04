import type { Editor } from '@tiptap/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import { fromMarkdown } from './from-markdown';
import { toMarkdown } from './to-markdown';

/** Writing out a long article at every key would slow the typing. */
const INTERVAL_MS = 300;

/** Keeps an editor and its Markdown in step. Merely opening a text never rewrites it. */
export function useMarkdown(editor: Editor, value: string, onChange: (markdown: string) => void): void {
  const shown = useRef(value);
  /** The same text as the editor would write it. A click can add an empty line, which is no edit. */
  const restyled = useRef<string>(null);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    let written = editor.state.doc;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isEdited = false;

    function flush(): void {
      if (!isEdited) return;
      isEdited = false;
      const markdown = toMarkdown(written.toJSON());
      restyled.current ??= toMarkdown(fromMarkdown(shown.current));
      if (markdown === restyled.current) return;
      shown.current = markdown;
      restyled.current = markdown;
      report(markdown);
    }
    function tick(): void {
      timer = isEdited ? setTimeout(tick, INTERVAL_MS) : undefined;
      flush();
    }
    function onUpdate(): void {
      written = editor.state.doc;
      isEdited = true;
      if (!timer) tick();
    }

    editor.on('update', onUpdate).on('blur', flush);
    // Captured, so that the listeners which save and warn find the last keys.
    const listening = new AbortController();
    for (const name of ['beforeunload', 'visibilitychange']) {
      addEventListener(name, flush, { capture: true, signal: listening.signal });
    }
    return () => {
      editor.off('update', onUpdate).off('blur', flush);
      listening.abort();
      clearTimeout(timer);
      flush();
    };
  }, [editor]);

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    restyled.current = null;
    // Outside React's work, because the pictures' views render at once. Undo brings back what this replaces.
    queueMicrotask(() => editor.isDestroyed || editor.commands.setContent(fromMarkdown(value), { emitUpdate: false }));
  }, [editor, value]);
}
