import { MAX_ARTICLE_LENGTH, MAX_DOCUMENT_BYTES } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import { MIB } from '@shared/rules/limits';
import { type ReactNode, useRef } from 'react';
import { saveFile } from '@/lib/admin/download';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { type AdminArticle, versionPath } from './api';
import { useArticleAdminMessages } from './messages';
import { refusal, useArticleChange } from './use-article-change';
import type { VersionDraft } from './use-version';

type Props = { article: AdminArticle; language: Language };

function DocumentField({ article, language }: Props): ReactNode {
  const t = useArticleAdminMessages().campaign;
  const common = useCommonMessages();
  const input = useRef<HTMLInputElement>(null);
  const path = `${versionPath(article.id, language)}/document` as const;
  const attached = article.versions[language]?.document;
  const attach = useArticleChange<File>(article, {
    async send(file, current): Promise<AdminArticle> {
      if (file.size > MAX_DOCUMENT_BYTES) throw refusal(t.tooLarge(MAX_DOCUMENT_BYTES / MIB));
      if (!current.versions[language]) await api(versionPath(article.id, language), { method: 'PUT', body: {} });
      const body = new FormData();
      body.set('file', file);
      return api(path, { method: 'PUT', body });
    },
    failure: t.failure,
  });
  const detach = useArticleChange(article, { send: () => api(path, { method: 'DELETE' }) });
  const download = useChange({ send: () => saveFile(path, attached?.name), failure: t.downloadFailure });
  const label = attached ? t.replace : t.attach;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{t.document}</legend>
      <div className="flex flex-wrap items-center gap-3 text-sm">
        {attached && (
          <button type="button" className="link py-2 text-left wrap-anywhere" onClick={() => download.mutate()}>
            {attached.name}
          </button>
        )}
        <Button variant="secondary" size="sm" busy={attach.isPending} onClick={() => input.current?.click()}>
          <Icon name="upload" />
          {attach.isPending ? common.loading : label}
        </Button>
        {attached && (
          <Button variant="ghost" size="sm" busy={detach.isPending} onClick={() => detach.mutate()}>
            {t.remove}
          </Button>
        )}
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="application/pdf,.pdf"
        onChange={({ target }) => {
          if (target.files?.[0]) attach.mutate(target.files[0]);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </fieldset>
  );
}

export function CampaignFields({ article, language, draft }: Props & { draft: VersionDraft }): ReactNode {
  const t = useArticleAdminMessages();
  return (
    <section className="grid grid-cols-1 gap-4 rounded-panel border bg-surface p-5">
      <div>
        <h3 className="font-semibold">{t.campaign.title}</h3>
        <p className="text-sm text-muted">{t.campaign.hint}</p>
      </div>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {(['formHeading', 'formButton'] as const).map((field) => (
          <TextField
            key={field}
            label={t.fields[field]}
            maxLength={MAX_ARTICLE_LENGTH[field]}
            value={draft.texts[field]}
            onChange={({ target }) => draft.set(field, target.value)}
          />
        ))}
      </div>
      <DocumentField article={article} language={language} />
    </section>
  );
}
