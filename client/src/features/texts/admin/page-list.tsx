import type { Json } from '@shared/forms/api';
import type { TextPageSummary } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { ErrorState, LoadingState } from '@/ui/states';
import { useTextsMessages } from './messages';
import { useQueue } from './saving';

export const TEXTS_SCREEN = '/admin/site/texts';

function Row({ page, name, path, publishedAt, unpublished, behind, orphans }: Json<TextPageSummary>): ReactNode {
  const t = useTextsMessages();
  const language = useLanguage();
  const isUnsaved = useQueue(page).length > 0;
  const state = publishedAt ? t.pages.publishedOn(formatDate(publishedAt, language)) : t.history.defaults;
  return (
    <li className="not-first:border-t">
      <Link
        href={`${TEXTS_SCREEN}/${page}`}
        className="flex items-center gap-3 px-4 py-2.5 text-sm -outline-offset-2 transition-colors hover:bg-raised"
      >
        <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1.5">
          <span className="grow">
            <span className="block font-medium">{name[language]}</span>
            <span className="block text-xs text-muted">{`${path ?? t.pages.everywhere} · ${state}`}</span>
          </span>
          {isUnsaved && <Badge tone="danger">{t.status.held}</Badge>}
          {orphans > 0 && <Badge tone="warning">{t.loose.title}</Badge>}
          {behind > 0 && <Badge tone="warning">{t.pages.behind(behind)}</Badge>}
          {unpublished > 0 && <Badge tone="info">{t.pages.unpublished(unpublished)}</Badge>}
        </span>
        <Icon name="chevron-right" className="text-muted" />
      </Link>
    </li>
  );
}

export function PageList(): ReactNode {
  const t = useTextsMessages().pages;
  const pages = useQuery(adminQuery('/api/admin/texts'));
  if (!pages.data) return pages.isError ? <ErrorState error={pages.error} onRetry={pages.refetch} /> : <LoadingState />;
  return (
    <>
      <p className="text-base text-muted">{t.intro}</p>
      {[false, true].map((isLegal) => (
        <section key={String(isLegal)} className="mt-6">
          <h3 className="mb-2 text-sm font-semibold">{isLegal ? t.legal : t.marketing}</h3>
          <ul className="overflow-hidden rounded-panel border bg-surface">
            {pages.data
              .filter((page) => page.isLegal === isLegal)
              .map((page) => (
                <Row key={page.page} {...page} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
