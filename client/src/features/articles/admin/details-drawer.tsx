import {
  ARTICLE_KINDS,
  ARTICLE_SERVICES,
  type ArticleKind,
  articlePath,
  MAX_ARTICLE_LENGTH,
  slugOf,
} from '@shared/rules/articles';
import { LANGUAGES, type Language, localizedPath } from '@shared/rules/language';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { discardDraft } from '@/lib/admin/drafts';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextField } from '@/ui/field';
import { type AdminArticle, type AdminVersion, ARTICLES_SCREEN, adminArticlePath, versionPath } from './api';
import { saveNow } from './autosave';
import { editsKey } from './edits';
import { useArticleAdminMessages } from './messages';
import { useArticleChange } from './use-article-change';
import { useDetails } from './use-details';

type Props = { article: AdminArticle };

function SharedFields({ article }: Props): ReactNode {
  const { details: t, kinds } = useArticleAdminMessages();
  const [{ kind, service, authorId }, change] = useDetails(article);
  const { data: authors = [] } = useQuery(adminQuery('/api/admin/profiles'));
  return (
    <>
      <SelectField label={t.kind} value={kind} onChange={({ target }) => change({ kind: target.value as ArticleKind })}>
        {ARTICLE_KINDS.map((each) => (
          <option key={each} value={each}>
            {kinds[each]}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t.service}
        hint={kind !== 'campaign' && t.serviceHint}
        value={service ?? ''}
        onChange={({ target }) => change({ service: ARTICLE_SERVICES.find((each) => each === target.value) ?? null })}
      >
        <option value="">{t.none}</option>
        {ARTICLE_SERVICES.map((each) => (
          <option key={each} value={each}>
            {t.services[each]}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t.author}
        hint={t.authorHint}
        value={authorId ?? ''}
        onChange={({ target }) => change({ authorId: target.value || null })}
      >
        <option value="">{t.none}</option>
        {authors.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}

function AddressForm({ article, language, version }: Props & { language: Language; version: AdminVersion }): ReactNode {
  const t = useArticleAdminMessages().details;
  const [typed, setTyped] = useState<string>();
  const slug = typed === undefined ? version.slug : slugOf(typed, MAX_ARTICLE_LENGTH.slug);
  const save = useArticleChange(article, {
    send: () => api(versionPath(article.id, language), { method: 'PUT', body: { slug } }),
    onSuccess: () => setTyped(undefined),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (slug !== version.slug) save.mutate();
      }}
    >
      <TextField
        label={t.address[language]}
        autoCapitalize="none"
        spellCheck={false}
        value={typed ?? version.slug}
        onChange={({ target }) => setTyped(target.value)}
        hint={
          <>
            <span className="block wrap-anywhere">{location.host + localizedPath(articlePath(slug), language)}</span>
            {version.publishedSlug ? t.redirects : !version.isSlugFixed && t.follows}
          </>
        }
      />
      {slug !== version.slug && (
        <Button type="submit" size="sm" className="mt-3" busy={save.isPending}>
          {t.saveAddress}
        </Button>
      )}
    </form>
  );
}

function DeleteButtons({ article }: Props): ReactNode {
  const { details: t, failure } = useArticleAdminMessages();
  const client = useQueryClient();
  const [, navigate] = useLocation();
  const [target, setTarget] = useState<Language | 'all' | null>(null);
  const forget = (language: Language): void => discardDraft(editsKey(article.id, language));
  const deleteVersion = useArticleChange<Language>(article, {
    send: (language) => api(versionPath(article.id, language), { method: 'DELETE' }),
    success: () => ({ title: t.deleted }),
    onSuccess({ versions }): void {
      LANGUAGES.filter((language) => !versions[language]).forEach(forget);
      setTarget(null);
    },
  });
  const deleteAll = useChange({
    send: () => saveNow(client, article.id).then(() => api(adminArticlePath(article.id), { method: 'DELETE' })),
    removes: adminArticlePath(article.id),
    success: () => ({ title: t.deleted }),
    failure,
    onSuccess(): void {
      LANGUAGES.forEach(forget);
      navigate(ARTICLES_SCREEN);
    },
  });
  const hasBoth = LANGUAGES.every((language) => article.versions[language]);
  const labels = { ...t.deleteVersion, all: hasBoth ? t.deleteAll : t.delete };
  return (
    <div className="flex flex-wrap gap-2 border-t pt-6">
      {[...(hasBoth ? LANGUAGES : []), 'all' as const].map((each) => (
        <Button key={each} variant={each === 'all' ? 'danger' : 'secondary'} size="sm" onClick={() => setTarget(each)}>
          {labels[each]}
        </Button>
      ))}
      {target && (
        <ConfirmDialog
          open
          onOpenChange={() => setTarget(null)}
          title={labels[target]}
          description={t.deleteText}
          confirmLabel={t.delete}
          busy={deleteAll.isPending || deleteVersion.isPending}
          onConfirm={() => (target === 'all' ? deleteAll.mutate() : deleteVersion.mutate(target))}
        />
      )}
    </div>
  );
}

export function DetailsDrawer({
  article,
  ...dialog
}: Props & { open: boolean; onOpenChange(open: boolean): void }): ReactNode {
  const t = useArticleAdminMessages().details;
  return (
    <Dialog {...dialog} variant="drawer" title={t.open} description={t.shared}>
      <div className="grid grid-cols-1 gap-6">
        <SharedFields article={article} />
        {LANGUAGES.map((language) => {
          const version = article.versions[language];
          return version && <AddressForm key={language} article={article} language={language} version={version} />;
        })}
        <DeleteButtons article={article} />
      </div>
    </Dialog>
  );
}
