import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useMay } from '@/lib/admin/team';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { ShownOnce } from '@/ui/admin/shown-once';
import { Button } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { FeedRow } from './feed-row';
import { useCalendarFeedMessages } from './messages';

export function FeedPanel(): ReactNode {
  const t = useCalendarFeedMessages();
  const may = useMay();
  const { data: feed, error, refetch } = useQuery(adminQuery('/api/admin/calendar-feed'));
  const [freshUrl, setFreshUrl] = useState<string>();
  const [wasUsed, setWasUsed] = useState(false);
  const create = useChange({
    send: () => api('/api/admin/calendar-feed', { method: 'POST' }),
    failure: t.failed,
    onSuccess: ({ url }) => setFreshUrl(url),
  });
  function hideUrl(): void {
    setFreshUrl(undefined);
    setWasUsed(true);
    // A calendar may have read the feed while its address was on screen.
    void refetch();
  }

  if (feed === undefined) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  const meetings = may('sales') && may('hiring') ? 'both' : may('sales') ? 'calls' : 'interviews';
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="max-w-prose text-base text-muted">{t.intro(t.holds[meetings])}</p>
      {freshUrl ? (
        <ShownOnce secret={freshUrl} words={t.fresh} onDone={hideUrl}>
          <dl className="mt-5 grid gap-x-6 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1.5">
            {t.fresh.where.map(([program, steps]) => (
              <Fragment key={program}>
                <dt className="font-semibold">{program}</dt>
                <dd className="text-muted max-sm:not-last:mb-2">{steps}</dd>
              </Fragment>
            ))}
          </dl>
        </ShownOnce>
      ) : feed ? (
        <FeedRow feed={feed} hasFocus={wasUsed} onRevoked={hideUrl} />
      ) : (
        <Button
          className="justify-self-start"
          autoFocus={wasUsed}
          busy={create.isPending}
          onClick={() => create.mutate()}
        >
          {t.create}
        </Button>
      )}
      <p className="max-w-prose text-sm text-muted">
        {t.delay} {t.ends}
      </p>
    </div>
  );
}
