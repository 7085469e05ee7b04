import type { Language } from '@shared/rules/language';
import { fullName } from '@shared/rules/names';
import { formatEndpoints } from '@shared/rules/numbers';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS, requestHref, requestTopic } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { useAdminMessages } from '@/lib/admin/messages';
import { type RequestOf, useRequestWords } from '@/lib/admin/requests';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { StatusBadge } from '@/ui/admin/status';
import { ErrorState, LoadingState } from '@/ui/states';
import { recentQuery, useOwnKinds } from './api';
import { useOverviewMessages } from './messages';

function subjectOf(kind: RequestKind, request: RequestOf, language: Language): string {
  if ('appointmentDate' in request) return formatDate(request.appointmentDate, language, 'dateTime');
  return kind === 'quote' && 'endpoints' in request
    ? formatEndpoints(request.endpoints, language)
    : requestTopic(kind, request, language);
}

function Row({ kind, request }: { kind: RequestKind; request: RequestOf }): ReactNode {
  const t = useAdminMessages().request;
  const language = useLanguage();
  return (
    <li className="border-b">
      <Link
        href={requestHref(kind, request.id)}
        state={OPENS_DRAWER}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 py-2 text-sm transition-colors hover:bg-raised sm:px-3"
      >
        <span className="truncate font-semibold">{fullName(request)}</span>
        <StatusBadge kind={kind} request={request} />
        <span className="col-span-2 flex justify-between gap-3 text-muted">
          <span className="truncate">
            {subjectOf(kind, request, language)}
            {'company' in request && ` · ${request.company ?? t.private}`}
          </span>
          <span className="shrink-0">
            {formatDate(request.createdAt, language, { day: 'numeric', month: 'short' })}
          </span>
        </span>
      </Link>
    </li>
  );
}

function Recent({ kind }: { kind: RequestKind }): ReactNode {
  const t = useOverviewMessages();
  const { overview } = useRequestWords(kind);
  const titleId = useId();
  const { data, error, isPending, refetch } = useQuery(recentQuery(kind));
  return (
    <section aria-labelledby={titleId}>
      <div className="flex items-baseline justify-between gap-3 border-b border-line-strong pb-1 sm:px-3">
        <h2 id={titleId} className="text-base font-semibold">
          {overview.recent}
        </h2>
        <Link href={REQUESTS[kind].screen} aria-describedby={titleId} className="link shrink-0 py-1 text-sm">
          {t.all}
        </Link>
      </div>
      {isPending && <LoadingState />}
      {error && (
        <div className="pt-3">
          <ErrorState error={error} onRetry={refetch} />
        </div>
      )}
      {data?.total === 0 && <p className="border-b py-6 text-sm text-muted sm:px-3">{overview.empty}</p>}
      <ul>
        {data?.rows.map((request) => (
          <Row key={request.id} kind={kind} request={request} />
        ))}
      </ul>
    </section>
  );
}

export function RecentRequests(): ReactNode {
  const kinds = useOwnKinds();
  return (
    <div className="grid grid-cols-1 gap-10 md:grid-cols-2 md:*:last:odd:col-span-2">
      {kinds.map((kind) => (
        <Recent key={kind} kind={kind} />
      ))}
    </div>
  );
}
