import { formatNumber } from '@shared/rules/numbers';
import { REQUEST_KINDS, type RequestKind } from '@shared/rules/statuses';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { firstPageQuery, withParams } from '@/lib/admin/query';
import { INBOXES } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { recentQuery } from './api';
import { useOverviewMessages } from './messages';

const FIRST_STATUS = { contact: 'new', quote: 'pending', appointment: 'scheduled', application: 'new' };

function Count({ kind }: { kind: RequestKind }): ReactNode {
  const t = useOverviewMessages()[kind];
  const language = useLanguage();
  const { path, screen } = INBOXES[kind];
  const status = FIRST_STATUS[kind];
  const all = useQuery(recentQuery(kind)).data;
  const open = useQuery(firstPageQuery(path, { status, limit: 1 })).data;
  const openText = open && t.open(formatNumber(open.total, language));
  return (
    <div className="border-l pl-4">
      <dt className="text-sm text-muted">{t.name}</dt>
      <dd className="type-figure">{all ? formatNumber(all.total, language) : '–'}</dd>
      <dd className="min-h-7 text-sm text-muted">
        {open?.total ? (
          <Link href={withParams(screen, { status })} className="link inline-block py-1">
            {openText}
          </Link>
        ) : (
          <span className="inline-block py-1">{openText}</span>
        )}
      </dd>
    </div>
  );
}

/** How many requests of each kind there are, and how many nobody has dealt with yet. */
export function Counts(): ReactNode {
  const t = useOverviewMessages();
  return (
    <section aria-label={t.counts}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-5 md:grid-cols-4 lg:gap-x-10">
        {REQUEST_KINDS.map((kind) => (
          <Count key={kind} kind={kind} />
        ))}
      </dl>
    </section>
  );
}
