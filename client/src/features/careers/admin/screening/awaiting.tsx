import { fullName } from '@shared/rules/names';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { firstPageQuery } from '@/lib/admin/query';
import { type RequestOf, requestListPath } from '@/lib/admin/requests';
import { DrawerSection } from '@/ui/admin/details';
import { LinkButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { ErrorState, LoadingState } from '@/ui/states';
import { ApplicationLines } from './application-lines';
import { applicationsHref } from './links';
import { useScreeningMessages } from './messages';

const SHOWN = 5;

type Props = { positionId: string };

export const awaitingHref = (position: string): string => applicationsHref({ position, status: 'awaiting' });

/** The applications to a position that are neither accepted nor rejected, from the one that has waited longest. */
export function useAwaiting(position: string): UseQueryResult<{ rows: RequestOf<'application'>[]; total: number }> {
  const filter = { position, status: 'awaiting', sort: 'createdAt', limit: SHOWN };
  return useQuery(firstPageQuery<RequestOf<'application'>>(requestListPath('application'), filter));
}

export function Awaiting({ positionId }: Props): ReactNode {
  const t = useScreeningMessages().awaiting;
  const { data, error, refetch } = useAwaiting(positionId);
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  if (data.total === 0) return <p className="text-sm text-muted">{t.none}</p>;
  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <p>{t.sentence(data.total)}</p>
      <ApplicationLines<RequestOf<'application'>>
        rows={data.rows}
        nameOf={fullName}
        hrefOf={({ id }) => applicationsHref({ position: positionId, status: 'awaiting', id })}
      />
      {data.total > data.rows.length && <p className="text-muted">{t.more(data.total - data.rows.length)}</p>}
    </div>
  );
}

/** The part of a position's drawer that leads to its applications. */
export function PositionApplications({ positionId }: Props): ReactNode {
  const t = useScreeningMessages().awaiting;
  return (
    <DrawerSection title={t.column}>
      <Awaiting positionId={positionId} />
      <LinkButton href={applicationsHref({ position: positionId })} variant="secondary" size="sm" className="mt-3">
        {t.all}
        <Icon name="arrow-right" />
      </LinkButton>
    </DrawerSection>
  );
}
