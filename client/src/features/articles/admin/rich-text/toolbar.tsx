import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { MouseEvent, ReactNode } from 'react';
import { Button } from '@/ui/button';
import { useArticleAdminMessages } from '../messages';
import { STYLES, TOOLS, type Tool, type ToolName } from './tools';

type Props = { editor: Editor; onDialog(name: ToolName): void };

const NAMES = Object.keys(TOOLS) as ToolName[];

/** The text keeps the focus, and a phone its keyboard. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function styleAtCursor(editor: Editor): string {
  if (editor.isActive('heading')) return `h${editor.getAttributes('heading').level}`;
  return editor.isActive('codeBlock') ? 'code' : 'text';
}

export function Toolbar({ editor, onDialog }: Props): ReactNode {
  const t = useArticleAdminMessages().tools;
  const { style, active } = useEditorState({
    editor,
    selector: () => ({ style: styleAtCursor(editor), active: NAMES.filter((name) => editor.isActive(name)) }),
  });
  const isInTable = active.includes('table');
  return (
    <fieldset aria-label={t.label} className="writing-tools">
      <select
        aria-label={t.style}
        value={style}
        disabled={isInTable}
        onChange={({ target }) => STYLES[target.value as keyof typeof STYLES](editor.chain().focus()).run()}
      >
        {Object.entries(t.styles).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {NAMES.map((name) => {
        const { icon, run, isToggle, isBlock }: Tool = TOOLS[name];
        return (
          <button
            key={name}
            type="button"
            className="button"
            title={t[name]}
            aria-label={t[name]}
            aria-pressed={isToggle && active.includes(name)}
            disabled={isBlock && isInTable}
            onMouseDown={keepFocus}
            onClick={() => (run ? run(editor.chain().focus()).run() : onDialog(name))}
          >
            <svg aria-hidden="true" viewBox="0 0 20 20" width="20" height="20" className="icon">
              <path d={icon} />
            </svg>
          </button>
        );
      })}
    </fieldset>
  );
}

/** What can be done with the link or the table that the cursor is in. */
export function CursorActions({ editor, onDialog }: Props): ReactNode {
  const t = useArticleAdminMessages();
  const { href, isInTable } = useEditorState({
    editor,
    selector: () => ({
      href: editor.isActive('link') ? String(editor.getAttributes('link').href) : '',
      isInTable: editor.isActive('table'),
    }),
  });
  const action = (label: string, onClick: () => void): ReactNode => (
    <Button key={label} variant="ghost" size="sm" onMouseDown={keepFocus} onClick={onClick}>
      {label}
    </Button>
  );
  if (!href && !isInTable) return null;
  return (
    <div className="writing-actions shadow-overlay">
      {href && (
        <>
          <a href={href} target="_blank" rel="noopener noreferrer" className="link max-w-xs truncate px-3 text-sm">
            {href}
          </a>
          {action(t.link.edit, () => onDialog('link'))}
          {action(t.link.remove, () => editor.chain().focus().unsetLink().run())}
        </>
      )}
      {isInTable &&
        Object.entries(t.table).map(([command, label]) =>
          action(label, () => editor.chain().focus()[command as keyof typeof t.table]().run()),
        )}
    </div>
  );
}
