import { isReversed, type Sort, type SortField, sortField } from '@shared/rules/sorts';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { Icon } from '../icon';
import { ordersOf } from './sort-select';

export type Column<Row> = {
  header: string;
  cell(row: Row): ReactNode;
  /** The field that its heading sorts by. */
  sortsBy?: SortField;
  /** A width utility such as `w-40`. Columns without one share what is left. */
  width?: string;
  /** To the right, in tabular figures. */
  isNumeric?: boolean;
  /** On a narrow screen's card: beside the title, on a line of its own, or left out. Otherwise in one running line. */
  card?: 'corner' | 'line' | 'hidden';
  /** For a text that needs the row's whole width: it takes a line under the other cells. */
  isBelow?: boolean;
  /** Left out where the table is at its narrowest, so that the rows' names stay readable. */
  isMinor?: boolean;
};

type Sorting = { sort: Sort; onChange(sort: Sort): void };

export type TableProps<Row> = {
  label: string;
  rows: Row[];
  /** The first one names the row, and is its link. */
  columns: Column<Row>[];
  /** Null for a row that leads nowhere. */
  hrefOf(row: Row): string | null;
  /** A few words under a row's name, outside its link. */
  mark?(row: Row): ReactNode;
  sorting?: Sorting;
  /** A narrow column before the others, such as checkboxes. */
  leading?: { header(rows: Row[]): ReactNode; cell(row: Row): ReactNode };
};

const CARD = { corner: 'max-lg:order-1', line: 'max-lg:order-3 max-lg:w-full', hidden: 'max-lg:hidden' };
const MINOR = 'lg:max-xl:hidden';
const ROW_LINK = 'th a';

/** The whole row is a target for the pointer. Its link takes the focus, which the drawer then gives back. */
function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const clicked = target as Element;
  if (!currentTarget.contains(clicked) || clicked.closest('a, button, label, input')) return;
  const link = currentTarget.querySelector<HTMLElement>(ROW_LINK);
  link?.focus();
  link?.click();
}

function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const row = event.currentTarget.closest('tr');
  const neighbour = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!neighbour) return;
  event.preventDefault();
  neighbour.querySelector<HTMLElement>(ROW_LINK)?.focus();
}

function RowTitle({ href, children }: { href: string | null; children: ReactNode }): ReactNode {
  if (!href) return <div className="py-0.5">{children}</div>;
  return (
    <Link
      href={href}
      state={OPENS_DRAWER}
      onKeyDown={moveBetweenRows}
      className="block py-0.5 max-lg:line-clamp-2 lg:truncate"
    >
      {children}
    </Link>
  );
}

function Heading<Row>({ column, sorting }: { column: Column<Row>; sorting?: Sorting }): ReactNode {
  const { header, width, isNumeric, isMinor, sortsBy } = column;
  if (column.isBelow) {
    return (
      <th scope="col" className="w-0">
        <span className="sr-only">{header}</span>
      </th>
    );
  }
  const cell = { scope: 'col', className: cx('px-3 font-medium', width, isNumeric && 'text-right', isMinor && MINOR) };
  if (!sortsBy || !sorting) return <th {...cell}>{header}</th>;

  const [usual, reverse] = ordersOf(sortsBy);
  const isSorted = sortField(sorting.sort) === sortsBy;
  const isDescending = isReversed(isSorted ? sorting.sort : usual);
  return (
    <th {...cell} aria-sort={isSorted ? (isDescending ? 'descending' : 'ascending') : undefined}>
      <button
        type="button"
        className={cx(
          'group inline-flex min-h-9 cursor-pointer items-center gap-1 whitespace-nowrap transition-colors hover:text-text',
          isNumeric && 'flex-row-reverse',
          isSorted && 'font-semibold text-text',
        )}
        onClick={() => sorting.onChange(sorting.sort === usual ? reverse : usual)}
      >
        {header}
        <Icon
          name="arrow-down"
          className={cx('size-3.5!', !isDescending && 'rotate-180', !isSorted && 'opacity-35 group-hover:opacity-100')}
        />
      </button>
    </th>
  );
}

/** One table that folds into cards on a narrow screen. */
export function Table<Row extends { id: string }>({
  label,
  rows,
  columns,
  hrefOf,
  mark,
  sorting,
  leading,
}: TableProps<Row>): ReactNode {
  const [title, ...others] = columns;
  return (
    <table aria-label={label} className="w-full table-fixed text-left text-sm max-lg:block">
      <thead className="max-lg:hidden">
        <tr className="h-9 border-b border-line-strong text-xs text-muted">
          {leading && <td className="w-11 pl-3">{leading.header(rows)}</td>}
          {columns.map((column) => (
            <Heading key={column.header} column={column} sorting={sorting} />
          ))}
        </tr>
      </thead>
      <tbody className="grid-cols-1 gap-2 max-lg:grid md:grid-cols-2">
        {rows.map((row) => (
          <tr
            key={row.id}
            onClick={openRow}
            className="relative flex-wrap content-start items-center gap-x-3 gap-y-1 border-b transition-colors focus-within:bg-raised has-[th_a]:cursor-pointer has-[th_a]:hover:bg-raised max-lg:flex max-lg:rounded-panel max-lg:border max-lg:bg-surface max-lg:p-3 max-lg:before:order-2 max-lg:before:w-full lg:h-11 lg:has-[[data-below]>*]:*:pt-1 lg:has-[[data-below]>*]:*:pb-7"
          >
            {leading && <td className="lg:pl-3">{leading.cell(row)}</td>}
            <th scope="row" className="min-w-0 flex-1 max-lg:text-base lg:px-3 lg:has-[p]:py-1">
              <RowTitle href={hrefOf(row)}>{title?.cell(row)}</RowTitle>
              {mark?.(row)}
            </th>
            {others.map(({ header, cell, isNumeric, card, isBelow, isMinor }) =>
              isBelow ? (
                <td
                  key={header}
                  data-below
                  className="max-lg:order-4 max-lg:w-full max-lg:empty:hidden lg:*:absolute lg:*:right-3 lg:*:bottom-2 lg:*:left-14 lg:*:truncate"
                >
                  {cell(row)}
                </td>
              ) : (
                <td
                  key={header}
                  className={cx(
                    'max-w-full truncate max-lg:empty:hidden lg:px-3',
                    card ? CARD[card] : 'max-lg:order-2',
                    card !== 'corner' && 'max-lg:text-muted',
                    isNumeric && 'tabular-nums lg:text-right',
                    isMinor && MINOR,
                  )}
                >
                  {cell(row)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
