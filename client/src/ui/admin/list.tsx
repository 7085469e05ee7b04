import { formatNumber } from '@shared/rules/numbers';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { pagesQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { SelectField } from '../field';
import { EmptyState, ErrorState, LoadingState } from '../states';
import { SearchBox } from './search-box';
import { Table, type TableProps } from './table';

/** What a page can add to a list that a feature defines. */
export type ListSlots<Row> = Pick<TableProps<Row>, 'leading'> & {
  /** Buttons beside the search and the filter. */
  actions?: ReactNode;
  /** After the rows, such as what to do with the selected ones. */
  bar?(rows: Row[]): ReactNode;
};

type Props<Row> = ListSlots<Row> &
  Pick<TableProps<Row>, 'label' | 'columns'> & {
    path: string;
    /** The filter's values, with their names. */
    statuses: Record<string, string>;
    empty: { title: string; description?: string };
    searchHint?: string;
    /** For rows that open a screen of their own instead of a drawer. */
    hrefOf?(row: Row): string;
  };

/** Any paged list of the admin. Its search and filter are in the address, and a row leads to `?id=`. */
export function List<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { path, statuses, empty, searchHint, actions, bar, ...table } = props;
  const t = useAdminMessages().list;
  const language = useLanguage();
  const params = useListParams();
  const filter = { q: params.q.trim(), status: Object.hasOwn(statuses, params.status) ? params.status : '' };
  const list = useInfiniteQuery(pagesQuery<Row>(path, filter));
  const rows = list.data?.pages.flatMap((page) => page.rows) ?? [];
  const { total = 0, isTotalCapped } = list.data?.pages[0] ?? {};
  const isFiltered = Boolean(filter.q || filter.status);
  const shown = formatNumber(rows.length, language);
  const all = isTotalCapped
    ? `${formatNumber(Math.max(total, rows.length), language)}+`
    : formatNumber(total, language);

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-3">
        <SearchBox
          className="grow basis-56 sm:max-w-sm"
          placeholder={searchHint}
          value={params.q}
          onChange={(q) => params.set({ q })}
        />
        <SelectField
          label={t.status}
          hideLabel
          className="w-48 max-sm:grow"
          value={filter.status}
          onChange={({ target }) => params.set({ status: target.value })}
        >
          <option value="">{t.all}</option>
          {Object.entries(statuses).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <p role="status" className="text-sm text-muted tabular-nums sm:grow">
          {list.data && (list.hasNextPage ? t.shown(shown, all) : t.total(all, total === 1))}
        </p>
        {actions && <div className="flex flex-wrap items-center gap-2 max-sm:w-full max-sm:*:grow">{actions}</div>}
      </div>
      {list.isPending && <LoadingState />}
      {list.isError && !list.isFetchNextPageError && <ErrorState error={list.error} onRetry={list.refetch} />}
      {rows.length > 0 && <Table hrefOf={(row) => params.hrefOf(row.id)} {...table} rows={rows} />}
      {list.isSuccess && rows.length === 0 && (
        <EmptyState title={empty.title} description={isFiltered ? t.noMatch : empty.description}>
          {isFiltered && (
            <Button variant="secondary" onClick={() => params.set({ q: '', status: '' })}>
              {t.clear}
            </Button>
          )}
        </EmptyState>
      )}
      {list.isFetchNextPageError && <ErrorState error={list.error} onRetry={list.fetchNextPage} />}
      {list.hasNextPage && !list.isFetchNextPageError && (
        <Button
          variant="secondary"
          className="sm:self-center"
          busy={list.isFetchingNextPage}
          onClick={() => list.fetchNextPage()}
        >
          {t.more}
        </Button>
      )}
      {bar?.(rows)}
    </div>
  );
}
