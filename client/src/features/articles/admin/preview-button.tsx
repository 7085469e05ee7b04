import { type Language, localizedPath } from '@shared/rules/language';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '@/lib/api';
import { copyText } from '@/lib/clipboard';
import { Button, LinkButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { type AdminArticle, adminArticlePath } from './api';
import { useArticleAdminMessages } from './messages';
import { useArticleChange } from './use-article-change';

export function PreviewButton({ article, language }: { article: AdminArticle; language: Language }): ReactNode {
  const t = useArticleAdminMessages().preview;
  const [isOpen, setOpen] = useState(false);
  const [notice, setNotice] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const path = `${adminArticlePath(article.id)}/preview` as const;
  const share = useArticleChange(article, {
    send: () => api(path, { method: 'POST' }),
    needsText: true,
    onSuccess(): void {
      setNotice('');
      setOpen(true);
    },
  });
  const revoke = useArticleChange(article, {
    send: () => api(path, { method: 'DELETE' }),
    success: () => ({ title: t.revoked }),
    onSuccess: () => setOpen(false),
  });
  const address = location.origin + localizedPath(article.previewPath ?? '', language);

  async function copy(): Promise<void> {
    const isCopied = await copyText(address);
    if (!isCopied) field.current?.select();
    setNotice(isCopied ? t.copied : t.selected);
  }

  return (
    <>
      <Button variant="secondary" size="sm" busy={share.isPending} onClick={() => share.mutate()}>
        {t.open}
      </Button>
      <Dialog
        open={isOpen && article.previewPath !== null}
        onOpenChange={setOpen}
        title={t.title}
        description={t.description}
        footer={
          <>
            <Button variant="ghost" busy={revoke.isPending} onClick={() => revoke.mutate()}>
              {t.revoke}
            </Button>
            <Button variant="secondary" onClick={copy}>
              {t.copy}
            </Button>
            <LinkButton href={address} target="_blank" rel="noopener">
              {t.view}
            </LinkButton>
          </>
        }
      >
        <TextField ref={field} label={t.link} readOnly value={address} onFocus={({ target }) => target.select()} />
        <p role="status" className="mt-1.5 text-sm text-muted">
          {notice}
        </p>
      </Dialog>
    </>
  );
}
