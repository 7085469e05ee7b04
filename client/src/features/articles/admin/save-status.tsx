import { LANGUAGES, type Language, otherLanguage } from '@shared/rules/language';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { discardDraft } from '@/lib/admin/drafts';
import { isRefusal } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api, errorSentence } from '@/lib/api';
import { cx } from '@/lib/class-names';
import { useCommonMessages } from '@/lib/messages';
import { ConflictNotice } from '@/ui/admin/conflict-notice';
import { Button } from '@/ui/button';
import { type AdminArticle, ARTICLES_PATH, ARTICLES_SCREEN, adminArticlePath, versionPath } from './api';
import { saveNow, willRetry } from './autosave';
import { editsKey } from './edits';
import { useArticleAdminMessages } from './messages';
import type { VersionDraft } from './use-version';

export type Drafts = Record<Language, VersionDraft>;

export function SaveStatus({ drafts }: { drafts: Drafts }): ReactNode {
  const t = useArticleAdminMessages().saving;
  const both = Object.values(drafts);
  const isStuck = both.some(({ failure, conflicts }) => failure || conflicts.length > 0);
  const progress = both.some(({ isUnsaved }) => isUnsaved) ? t.saving : t.saved;
  return (
    <p className={cx('ml-auto px-2 text-sm', isStuck ? 'text-danger' : 'text-muted')}>
      {isStuck ? t.unsaved : progress}
    </p>
  );
}

function Alert({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div role="alert" className="flex flex-wrap items-center gap-3 rounded-panel border border-danger p-4 text-sm">
      <p className="min-w-0 flex-1 basis-48">{text}</p>
      {children}
    </div>
  );
}

type Props = { article: AdminArticle; drafts: Drafts };

/** The article was deleted while it was open here. */
function Rescue({ article, drafts }: Props): ReactNode {
  const t = useArticleAdminMessages();
  const [, navigate] = useLocation();
  const rescue = useChange({
    async send(): Promise<AdminArticle> {
      const language = article.versions.it ? 'it' : 'en';
      const other = otherLanguage(language);
      const { kind, service, authorId, coverId } = article;
      const copy = await api(ARTICLES_PATH, { body: { language, kind, service, ...drafts[language].texts } });
      // The author or the cover may be gone too, which must not cost the text.
      for (const detail of [{ authorId }, { coverId }])
        await api(adminArticlePath(copy.id), { method: 'PATCH', body: detail }).catch(() => null);
      const body = drafts[other].texts;
      return Object.values(body).some(Boolean) ? api(versionPath(copy.id, other), { method: 'PUT', body }) : copy;
    },
    failure: t.list.failure,
    onSuccess({ id }): void {
      for (const language of LANGUAGES) discardDraft(editsKey(article.id, language));
      navigate(`${ARTICLES_SCREEN}/${id}`, { replace: true });
    },
  });
  return (
    <Alert text={t.saving.gone}>
      <Button variant="secondary" size="sm" busy={rescue.isPending} onClick={() => rescue.mutate()}>
        {t.saving.rescue}
      </Button>
    </Alert>
  );
}

/** Why the typing is not saved, and what to do about it. It floats, to be seen from anywhere in a long text. */
export function SaveProblems({ article, drafts, isGone }: Props & { isGone: boolean }): ReactNode {
  const t = useArticleAdminMessages();
  const common = useCommonMessages();
  const client = useQueryClient();
  const failure = drafts.it.failure ?? drafts.en.failure;
  const clashing = LANGUAGES.find((language) => drafts[language].conflicts.length > 0);

  function problem(): ReactNode {
    if (isGone || (isRefusal(failure) && failure.status === 404)) return <Rescue article={article} drafts={drafts} />;
    if (clashing) {
      const { conflicts, keepMine, loadTheirs } = drafts[clashing];
      const theirs = conflicts.map(({ field, theirs }) => `${t.fields[field]} (${t.languages[clashing]}): ${theirs}`);
      return <ConflictNotice theirs={theirs.join('\n\n')} onKeepMine={keepMine} onLoadTheirs={loadTheirs} />;
    }
    if (!failure) return null;
    return (
      <Alert text={`${t.saving.failure} ${willRetry(failure) ? t.saving.retrying : errorSentence(failure, '')}`}>
        <Button variant="secondary" size="sm" onClick={() => saveNow(client, article.id)}>
          {common.retry}
        </Button>
      </Alert>
    );
  }

  return <div className="writing-problem shadow-overlay">{problem()}</div>;
}
