import { ARTICLE_KINDS, type ArticleKind } from '@shared/rules/articles';
import { LANGUAGES, otherLanguage } from '@shared/rules/language';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import type { Column } from '@/ui/admin/table';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Icon } from '@/ui/icon';
import { type AdminArticleRow, ARTICLES_PATH, ARTICLES_SCREEN } from './api';
import { useArticleAdminMessages } from './messages';
import { StateBadge } from './state-badge';

function WriteButton(): ReactNode {
  const t = useArticleAdminMessages();
  const language = useLanguage();
  const [, navigate] = useLocation();
  const [isOpen, setOpen] = useState(false);
  const create = useChange({
    send: (kind: ArticleKind) => api(ARTICLES_PATH, { body: { language, kind } }),
    failure: t.list.failure,
    onSuccess: ({ id }) => navigate(`${ARTICLES_SCREEN}/${id}`),
  });
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t.list.create}
      </Button>
      <Dialog open={isOpen} onOpenChange={setOpen} variant="narrow" title={t.list.question}>
        <div className="grid gap-3">
          {ARTICLE_KINDS.map((kind) => (
            <Button key={kind} variant="secondary" busy={create.isPending} onClick={() => create.mutate(kind)}>
              <span className="grow py-2 text-left">
                {t.kinds[kind]}
                <span className="block text-sm font-normal text-muted">{t.list.kinds[kind]}</span>
              </span>
              <Icon name="chevron-right" />
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}

export function ArticleList(): ReactNode {
  const t = useArticleAdminMessages();
  const language = useLanguage();
  const states = LANGUAGES.map(
    (each): Column<AdminArticleRow> => ({
      header: t.languages[each],
      width: 'w-40',
      card: 'line',
      cell: ({ versions: { [each]: version } }) =>
        version && (
          <span className="flex flex-wrap items-center gap-x-2 py-1">
            <span className="w-16 lg:hidden">{t.languages[each]}</span>
            <StateBadge version={version} />
            {version.status === 'scheduled' && version.publishedAt && (
              <span className="text-xs text-muted">{formatDate(version.publishedAt, language, 'dateTime')}</span>
            )}
          </span>
        ),
    }),
  );
  return (
    <List<AdminArticleRow>
      path={ARTICLES_PATH}
      label={t.list.label}
      statuses={t.list.filter}
      empty={t.list.empty}
      searchHint={t.list.searchHint}
      actions={<WriteButton />}
      hrefOf={({ id }) => `${ARTICLES_SCREEN}/${id}`}
      columns={[
        {
          header: t.fields.title,
          cell: ({ versions }) => versions[language]?.title || versions[otherLanguage(language)]?.title || t.untitled,
        },
        { header: t.details.kind, cell: ({ kind }) => t.kinds[kind], width: 'w-40', isMinor: true },
        ...states,
        {
          header: t.list.edited,
          cell: ({ updatedAt }) => formatDate(updatedAt, language, 'short'),
          width: 'w-28',
          isNumeric: true,
        },
      ]}
    />
  );
}
