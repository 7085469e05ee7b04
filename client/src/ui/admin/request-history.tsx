import { type RequestKind, requestWords } from '@shared/rules/requests';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChangeInWords } from '@/lib/admin/history';
import { useAdminMessages } from '@/lib/admin/messages';
import { adminQuery } from '@/lib/admin/query';
import { requestPath } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { ErrorState, LoadingState } from '../states';
import { DrawerSection } from './details';
import { Timeline, type TimelineEntry } from './timeline';

/** Who did what to a request that has no person's page to say so. */
export function RequestHistory({ kind, id }: { kind: RequestKind; id: string }): ReactNode {
  const t = useAdminMessages().history;
  const { one } = requestWords(kind, useLanguage());
  const inWords = useChangeInWords();
  const { data, error, isPending, refetch } = useQuery(adminQuery(`${requestPath(kind, id)}/history`));
  const entries = data?.map((event): TimelineEntry => {
    const change = inWords(event);
    const title = change === null ? one : change.charAt(0).toUpperCase() + change.slice(1);
    return { id: event.id, at: event.createdAt, authorId: event.memberId, title, isMinor: change !== null };
  });
  return (
    <DrawerSection title={t.title}>
      {isPending && <LoadingState />}
      {entries ? (
        <Timeline label={t.title} entries={entries} />
      ) : (
        error && <ErrorState error={error} onRetry={refetch} />
      )}
    </DrawerSection>
  );
}
