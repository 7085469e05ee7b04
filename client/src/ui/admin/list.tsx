import type { AssigneeFilter } from '@shared/rules/assignment';
import { formatNumber } from '@shared/rules/numbers';
import { NEWEST_FIRST, type Sort, type SortField, sortsOf } from '@shared/rules/sorts';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { pagesQuery } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { useListPlace } from '@/lib/admin/use-list-place';
import type { ListedRows } from '@/lib/admin/use-steps';
import type { ListPath } from '@/lib/contract';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { SelectField } from '../field';
import { EmptyState, ErrorState, LoadingState } from '../states';
import { SearchBox } from './search-box';
import { SortSelect } from './sort-select';
import { Table, type TableProps } from './table';

/** The rows that are not on screen yet. `load` shows the list up to this many rows, and answers them all. */
export type MoreRows<Row> = { total: number; load(upTo: number): Promise<Row[]> };

/** What a page can add to a list that a feature defines. */
export type ListSlots<Row> = Pick<TableProps<Row>, 'leading'> & {
  /** Buttons beside the search and the filter. */
  actions?: ReactNode;
  /** After the rows, such as what to do with the selected ones. */
  bar?(rows: Row[], more?: MoreRows<Row>): ReactNode;
};

/** A list's own filters: those in force, a field beside the others, and whatever precedes and follows that line. */
export type ListFilters = { values: Record<string, string>; above?: ReactNode; field?: ReactNode; below: ReactNode };

type Props<Row> = ListSlots<Row> &
  Pick<TableProps<Row>, 'label' | 'columns' | 'mark'> & {
    path: ListPath<Row>;
    /** The filter's values, with their names. */
    statuses: Record<string, string>;
    /** The filter's label and first choice, where its values are not statuses. */
    filterWords?: { status: string; all: string };
    /** For rows that are assigned: the filter in force, and the field that sets it. */
    assignee?: { filter?: AssigneeFilter; field: ReactNode };
    filters?: ListFilters;
    /** What the list can be sorted by. A column names its own with `sortsBy`. */
    sortFields?: readonly SortField[];
    empty: { title: string; description?: string };
    searchHint?: string;
    /** For rows that open a screen of their own instead of a drawer. */
    hrefOf?(row: Row): string | null;
    /** For a drawer that steps through the rows. */
    drawer?(list: ListedRows<Row>): ReactNode;
  };

/** Any paged list of the admin. Its search, filter and order are in the address, and a row leads to `?id=`. */
export function List<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { path, statuses, filterWords, assignee, filters, sortFields = [], ...rest } = props;
  const { empty, searchHint, actions, bar, drawer, ...table } = rest;
  const t = useAdminMessages().list;
  const language = useLanguage();
  const params = useListParams();
  const filter = { q: params.q.trim(), status: Object.hasOwn(statuses, params.status) ? params.status : '' };
  const own = filters?.values ?? {};
  const sort = sortsOf(sortFields).find((each) => each === params.sort);
  const query = pagesQuery<Row>(path, { ...filter, ...own, assignee: assignee?.filter, sort });
  const list = useInfiniteQuery(query);
  useListPlace(list, params.pages);
  const rows = list.data?.pages.flatMap((page) => page.rows) ?? [];
  const { total = 0, isTotalCapped } = list.data?.pages[0] ?? {};
  const isFiltered = Boolean(filter.q || filter.status || assignee?.filter) || Object.values(own).some(Boolean);
  const shown = formatNumber(rows.length, language);
  const all = isTotalCapped
    ? `${formatNumber(Math.max(total, rows.length), language)}+`
    : formatNumber(total, language);

  const restart = (changes: Record<string, string>): void => params.set({ ...changes, pages: '' });
  const filterNames = ['q', 'status', 'assignee', ...Object.keys(own)];
  const sorting = {
    sort: sort ?? NEWEST_FIRST,
    onChange: (next: Sort) => restart({ sort: next === NEWEST_FIRST ? '' : next }),
  };

  async function load(upTo: number): Promise<Row[]> {
    let pages: { rows: Row[] }[];
    let next: typeof list;
    do {
      next = await list.fetchNextPage();
      pages = next.data?.pages ?? [];
    } while (next.hasNextPage && !next.isError && pages.flatMap((page) => page.rows).length < upTo);
    params.set({ pages: String(pages.length) });
    return pages.flatMap((page) => page.rows);
  }

  const more = list.hasNextPage ? { total, isTotalCapped, load } : undefined;
  return (
    <div className="flex flex-col gap-4">
      {filters?.above}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 sm:gap-y-3">
        <SearchBox
          className="grow basis-56 sm:max-w-sm"
          placeholder={searchHint}
          value={params.q}
          onChange={(q) => restart({ q })}
        />
        {assignee?.field}
        {filters?.field}
        <SelectField
          label={(filterWords ?? t).status}
          hideLabel
          className="w-32 max-sm:grow sm:w-48"
          value={filter.status}
          onChange={({ target }) => restart({ status: target.value })}
        >
          <option value="">{(filterWords ?? t).all}</option>
          {Object.entries(statuses).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <div className="flex items-end justify-between gap-x-4 max-sm:flex-col sm:grow sm:items-center">
          <p role="status" className="text-sm text-muted tabular-nums">
            {list.data && (list.hasNextPage ? t.shown(shown, all) : t.total(all, total === 1))}
          </p>
          {sortFields.length > 0 && (
            <SortSelect className="lg:hidden" fields={sortFields} value={sorting.sort} onChange={sorting.onChange} />
          )}
        </div>
        {actions && (
          <div className="flex flex-wrap items-center gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-2 max-sm:[&_svg]:hidden">
            {actions}
          </div>
        )}
      </div>
      {filters?.below}
      {list.isPending && <LoadingState />}
      {list.isError && !list.isFetchNextPageError && <ErrorState error={list.error} onRetry={list.refetch} />}
      {rows.length > 0 && <Table hrefOf={(row) => params.hrefOf(row.id)} {...table} rows={rows} sorting={sorting} />}
      {list.isSuccess && rows.length === 0 && (
        <EmptyState title={empty.title} description={isFiltered ? t.noMatch : empty.description}>
          {isFiltered && (
            <Button
              variant="secondary"
              onClick={() => restart(Object.fromEntries(filterNames.map((name) => [name, ''])))}
            >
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
          onClick={() => load(rows.length + 1)}
        >
          {t.more}
        </Button>
      )}
      {bar?.(rows, more)}
      {drawer?.({ key: query.queryKey.join(), rows: list.isPlaceholderData ? [] : rows, more })}
    </div>
  );
}
