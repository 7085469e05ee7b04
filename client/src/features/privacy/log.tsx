import { PRIVACY_KIND_NAMES, privacyReference } from '@shared/rules/privacy';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { pagesQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { type Column, Table } from '@/ui/admin/table';
import { Button } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { LOG, type Logged } from './api';
import { usePrivacyDeskMessages } from './messages';
import { RequestState } from './request-state';

/** One half of the log. It has no search box, whose text would put an address in the URL. */
export function Log({ status }: { status: 'open' | 'done' }): ReactNode {
  const { log: t, address } = usePrivacyDeskMessages();
  const { more } = useAdminMessages().list;
  const language = useLanguage();
  const { hrefOf } = useListParams();
  const list = useInfiniteQuery(pagesQuery<Logged>(LOG, { status }));
  const rows = list.data?.pages.flatMap((page) => page.rows) ?? [];
  const isOpen = status === 'open';

  const dateColumn = (header: string, of: (row: Logged) => string): Column<Logged> => ({
    header,
    width: 'w-40',
    card: 'line',
    cell: (row) => (
      <>
        <span className="lg:hidden">{header} </span>
        {formatDate(of(row), language, 'short')}
      </>
    ),
  });
  const columns: Column<Logged>[] = [
    {
      header: isOpen ? address : t.reference,
      cell: ({ email, id }) => <span className="font-semibold">{email ?? privacyReference(id)}</span>,
    },
    { header: t.request, width: 'w-52', cell: ({ kind }) => PRIVACY_KIND_NAMES[kind][language] },
    { ...dateColumn(t.receivedOn, (row) => row.receivedOn), card: 'hidden' },
    dateColumn(isOpen ? t.dueOn : t.doneAt, (row) => row.doneAt ?? row.dueOn),
    { header: t.state, width: 'w-44', card: 'corner', cell: (row) => <RequestState request={row} /> },
  ];

  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="text-base font-semibold">{t[status]}</h2>
      {list.isPending && <LoadingState />}
      {rows.length > 0 && <Table label={t[status]} rows={rows} columns={columns} hrefOf={({ id }) => hrefOf(id)} />}
      {list.isSuccess && rows.length === 0 && <p className="text-sm text-muted">{isOpen ? t.noneOpen : t.noneDone}</p>}
      {list.isError && <ErrorState error={list.error} onRetry={list.refetch} />}
      {list.hasNextPage && (
        <Button
          variant="secondary"
          className="sm:justify-self-center"
          busy={list.isFetchingNextPage}
          onClick={() => list.fetchNextPage()}
        >
          {more}
        </Button>
      )}
    </section>
  );
}
