import { LANGUAGES, type Language, otherLanguage } from '@shared/rules/language';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { adminQuery, isRefusal } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { prepareToasts, toast } from '@/lib/toast';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { TabPanel, Tabs } from '@/ui/tabs';
import { type AdminArticle, ARTICLES_SCREEN, adminArticlePath } from './api';
import { saveNow } from './autosave';
import { DetailsDrawer } from './details-drawer';
// The site's one stylesheet goes into every page, so the editor brings its own.
import styles from './editor.css?inline';
import { useArticleAdminMessages } from './messages';
import { PreviewButton } from './preview-button';
import { PublishButton } from './publish-button';
import { SaveProblems, SaveStatus } from './save-status';
import { StateBadge } from './state-badge';
import { useVersion } from './use-version';
import { VersionForm } from './version-form';
import { VersionState } from './version-state';

/** Saves at once on leaving the editor or the tab, and on Ctrl+S. */
function useSaveOnLeaving(id: string): void {
  const t = useArticleAdminMessages().saving;
  const client = useQueryClient();
  const warn = useEffectEvent(() => toast({ variant: 'destructive', title: t.unsaved, description: t.left }));
  useEffect(() => {
    const save = (): void => void saveNow(client, id);
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    }
    const listening = new AbortController();
    for (const name of ['visibilitychange', 'beforeunload', 'online']) addEventListener(name, save, listening);
    addEventListener('keydown', onKey, listening);
    prepareToasts();
    save();
    return () => {
      listening.abort();
      void saveNow(client, id).then((isSaved) => isSaved || warn());
    };
  }, [client, id]);
}

function BackLink(): ReactNode {
  return (
    <Link href={ARTICLES_SCREEN} className="link inline-flex items-center gap-2 py-2 text-sm">
      <Icon name="arrow-left" />
      {useArticleAdminMessages().back}
    </Link>
  );
}

function OpenArticle({ article, isGone }: { article: AdminArticle; isGone: boolean }): ReactNode {
  const t = useArticleAdminMessages();
  const own = useLanguage();
  const drafts = { it: useVersion(article, 'it'), en: useVersion(article, 'en') };
  const [language, setLanguage] = useState<Language>(article.versions[own] ? own : otherLanguage(own));
  const [hasDetails, setDetails] = useState(false);
  useSaveOnLeaving(article.id);

  const tabs = LANGUAGES.map((value) => {
    const version = article.versions[value];
    const label = (
      <>
        {t.languages[value]}
        {version ? <StateBadge version={version} /> : <Icon name="plus" className="size-4" />}
      </>
    );
    return { value, label };
  });

  return (
    <div className="writing">
      <style>{styles}</style>
      <div className="mb-2 flex flex-wrap items-center gap-2">
        <BackLink />
        <SaveStatus drafts={drafts} />
        <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
          <Button variant="secondary" size="sm" onClick={() => setDetails(true)}>
            {t.details.open}
          </Button>
          <PreviewButton article={article} language={language} />
          <PublishButton article={article} language={language} drafts={drafts} />
        </div>
      </div>
      <SaveProblems article={article} drafts={drafts} isGone={isGone} />
      <Tabs<Language> label={t.language} tabs={tabs} value={language} onValueChange={setLanguage}>
        {/* Both stay mounted, so that each keeps its cursor, its uploads and what can be undone. */}
        {LANGUAGES.map((each) => (
          <TabPanel key={each} value={each} forceMount tabIndex={-1} className="outline-none">
            <VersionState article={article} language={each} drafts={drafts} />
            <VersionForm article={article} language={each} draft={drafts[each]} />
          </TabPanel>
        ))}
      </Tabs>
      <DetailsDrawer article={article} open={hasDetails} onOpenChange={setDetails} />
    </div>
  );
}

export function ArticleEditor({ id }: { id: string }): ReactNode {
  const { data: article, error, refetch } = useQuery(adminQuery(adminArticlePath(id)));
  if (article) return <OpenArticle article={article} isGone={isRefusal(error) && error.status === 404} />;
  return (
    <>
      <BackLink />
      {error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />}
    </>
  );
}
