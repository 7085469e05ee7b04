import { articlePath } from '@shared/rules/articles';
import { type Language, localizedPath, otherLanguage } from '@shared/rules/language';
import { type ReactNode, useState } from 'react';
import { discardDraft } from '@/lib/admin/drafts';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Checkbox } from '@/ui/toggle';
import { type AdminArticle, type AdminVersion, adminArticlePath, versionPath } from './api';
import { editsKey, TEXT_FIELDS } from './edits';
import { useArticleAdminMessages } from './messages';
import type { Drafts } from './save-status';
import { useArticleChange } from './use-article-change';

type Props = { article: AdminArticle; language: Language };

function Publication({ article, language, version }: Props & { version: AdminVersion }): ReactNode {
  const t = useArticleAdminMessages().state;
  const own = useLanguage();
  const [question, setQuestion] = useState<'unpublish' | 'discard' | null>(null);
  const [isBoth, setBoth] = useState(false);
  const other = otherLanguage(language);
  const isOtherOut = (article.versions[other]?.status ?? 'draft') !== 'draft';
  const languages = isBoth ? [language, other] : [language];
  // While the other language is public, a link already sent leads to its PDF.
  const isOtherOffered = !isBoth && article.versions[other]?.status === 'published' && article.versions[other].document;
  const endsDocument =
    article.kind === 'campaign' && version.status === 'published' && version.document && !isOtherOffered;

  function close(): void {
    setQuestion(null);
    setBoth(false);
  }

  const unpublish = useArticleChange(article, {
    send: () => api(`${adminArticlePath(article.id)}/unpublish`, { body: { languages } }),
    success: () => ({ title: t.unpublished }),
    onSuccess: close,
  });
  const discard = useArticleChange(article, {
    send: () => api(`${versionPath(article.id, language)}/discard`, { method: 'POST' }),
    onSuccess(): void {
      discardDraft(editsKey(article.id, language));
      close();
    },
  });
  const change = question === 'discard' ? discard : unpublish;
  const { status, publishedAt, publishedSlug, hasChanges } = version;
  if (!publishedAt || !publishedSlug) return null;
  return (
    <>
      <p>
        {status === 'published'
          ? t.published(formatDate(publishedAt, own))
          : t.scheduled(formatDate(publishedAt, own, 'dateTime'))}{' '}
        {hasChanges && t.changed}
      </p>
      {status === 'published' && (
        <a className="link" href={localizedPath(articlePath(publishedSlug), language)} target="_blank" rel="noopener">
          {t.view}
        </a>
      )}
      <button type="button" className="link" onClick={() => setQuestion('unpublish')}>
        {t.unpublish}
      </button>
      {hasChanges && (
        <button type="button" className="link" onClick={() => setQuestion('discard')}>
          {t.discard}
        </button>
      )}
      {question && (
        <ConfirmDialog
          open
          onOpenChange={close}
          title={t[`${question}Question`]}
          description={
            question === 'unpublish' && endsDocument ? `${t.unpublishText} ${t.documentGoes}` : t[`${question}Text`]
          }
          confirmLabel={t[question]}
          busy={change.isPending}
          onConfirm={() => change.mutate()}
        >
          {question === 'unpublish' && isOtherOut && (
            <Checkbox
              label={t.unpublishToo[other]}
              checked={isBoth}
              onChange={({ target }) => setBoth(target.checked)}
            />
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

/** The line under the tabs: whether this language is on the site, or how to start it. */
export function VersionState({ article, language, drafts }: Props & { drafts: Drafts }): ReactNode {
  const t = useArticleAdminMessages().translation;
  const version = article.versions[language];
  const other = otherLanguage(language);
  const isBlank = !Object.values(drafts[language].texts).some(Boolean);

  function copy(): void {
    for (const field of TEXT_FIELDS) drafts[language].set(field, drafts[other].texts[field]);
  }

  return (
    <div className="flex flex-wrap items-center gap-x-4 py-2 text-sm text-muted *:py-1">
      {version && version.status !== 'draft' && <Publication article={article} language={language} version={version} />}
      {isBlank && !version && <p>{t.missing}</p>}
      {isBlank && drafts[other].texts.body && (
        <button type="button" className="link" onClick={copy}>
          {t.copy[other]}
        </button>
      )}
    </div>
  );
}
