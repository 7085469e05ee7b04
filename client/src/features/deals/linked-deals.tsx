import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { adminQuery, withParams } from '@/lib/admin/query';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { DrawerSection } from '@/ui/admin/details';
import { ErrorState } from '@/ui/states';
import { DEALS_PATH, DEALS_SCREEN, type ListedDeal } from './api';
import { useDealMessages } from './messages';
import { NewDealButton } from './new-deal';
import { DealService, DealValue, Progress, StageBadge } from './summary';

function DealLines({ deals }: { deals: ListedDeal[] }): ReactNode {
  return (
    <ul className="border-t text-sm empty:hidden">
      {deals.map((deal) => (
        <li key={deal.id} className="flex flex-wrap items-center gap-x-3 border-b py-2">
          <Link href={`${DEALS_SCREEN}?id=${deal.id}`} state={OPENS_DRAWER} className="link grow py-1">
            <DealService deal={deal} />
          </Link>
          <span className="tabular-nums">
            <DealValue deal={deal} />
          </span>
          <StageBadge deal={deal} />
          <p className="w-full text-muted">
            <Progress deal={deal} />
          </p>
        </li>
      ))}
    </ul>
  );
}

/** In a request's drawer: the deal that it belongs to, if any. */
export function RequestDeal({ id }: { id: string }): ReactNode {
  const t = useDealMessages();
  const { data = [], error, refetch } = useQuery(adminQuery(withParams(DEALS_PATH, { recordId: id })));
  if (!error && data.length === 0) return null;
  return (
    <DrawerSection title={t.one}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <DealLines deals={data} />}
    </DrawerSection>
  );
}

export function PersonDeals({ personId }: { personId: string }): ReactNode {
  const t = useDealMessages();
  const { data = [], error, refetch } = useQuery(adminQuery(withParams(DEALS_PATH, { personId })));
  return (
    <DrawerSection title={t.many}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <DealLines deals={data} />}
      <NewDealButton personId={personId} variant="secondary" className="mt-3" />
    </DrawerSection>
  );
}
