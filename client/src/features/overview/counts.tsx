import { formatNumber } from '@shared/rules/numbers';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { firstPageQuery, withParams } from '@/lib/admin/query';
import type { RequestOf } from '@/lib/admin/requests';
import { requestListPath, useRequestWords } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { recentQuery, useOwnKinds } from './api';
import { useOverviewMessages } from './messages';

function Count({ kind }: { kind: RequestKind }): ReactNode {
  const { many, overview: t } = useRequestWords(kind);
  const language = useLanguage();
  const { screen, statuses } = REQUESTS[kind];
  const [status] = statuses;
  const all = useQuery(recentQuery(kind)).data;
  const open = useQuery(firstPageQuery<RequestOf>(requestListPath(kind), { status, limit: 1 })).data;
  const openText = open && t.open(formatNumber(open.total, language));
  return (
    <div className="border-l pl-4">
      <dt className="text-sm text-muted">{many}</dt>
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
  const kinds = useOwnKinds();
  return (
    <section aria-label={t.counts}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-5 md:grid-cols-4 lg:gap-x-10">
        {kinds.map((kind) => (
          <Count key={kind} kind={kind} />
        ))}
      </dl>
    </section>
  );
}
