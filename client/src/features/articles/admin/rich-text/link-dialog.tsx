import { isAllowedLink } from '@shared/rules/article-body';
import type { Editor } from '@tiptap/core';
import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { useArticleAdminMessages } from '../messages';
import { completeLink } from './schema';

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose(): void }): ReactNode {
  const { link: t, tools } = useArticleAdminMessages();
  const form = useId();
  const [typed, setTyped] = useState<string>(editor.getAttributes('link').href ?? '');
  const [error, setError] = useState<string>();
  const [field, setField] = useState<HTMLInputElement | null>(null);
  // After the dialog, which takes the focus as it opens.
  useEffect(() => {
    field?.focus();
    field?.select();
  }, [field]);

  function apply(event: FormEvent): void {
    event.preventDefault();
    const href = completeLink(typed);
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (!isAllowedLink(href)) return void setError(t.invalid);
    else if (editor.state.selection.empty && !editor.isActive('link')) {
      chain.insertContent({ type: 'text', text: typed.trim(), marks: [{ type: 'link', attrs: { href } }] });
    } else chain.setLink({ href }).command(({ tr, commands }) => commands.setTextSelection(tr.selection.to));
    // What is typed next is not part of the link.
    chain.unsetMark('link').run();
    onClose();
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={tools.link}
      footer={
        <Button type="submit" form={form}>
          {t.save}
        </Button>
      }
    >
      <form id={form} onSubmit={apply}>
        <TextField
          ref={setField}
          label={t.address}
          hint={t.hint}
          error={error}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
    </Dialog>
  );
}
