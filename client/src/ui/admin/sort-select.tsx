import { isReversed, type Sort, type SortField, sortField } from '@shared/rules/sorts';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { Icon } from '../icon';

type Props = { fields: readonly SortField[]; value: Sort; onChange(sort: Sort): void; className?: string };

/** The order that a field is usually wanted in, and then its reverse. */
export function ordersOf(field: SortField): [Sort, Sort] {
  return field === 'createdAt' || field === 'netCents' ? [`-${field}`, field] : [field, `-${field}`];
}

/** Sorts a list that is shown as cards, which have no headings. */
export function SortSelect({ fields, value, onChange, className }: Props): ReactNode {
  const t = useAdminMessages().list;
  const nameOf = (sort: Sort): string | undefined => t.orders[sortField(sort)][isReversed(sort) ? 1 : 0];
  return (
    <div className={className}>
      <div className="relative flex items-center gap-1 rounded-control text-sm font-medium outline-accent-ink outline-offset-2 has-focus-visible:outline-2">
        <span aria-hidden>{nameOf(value)}</span>
        <Icon name="chevron-down" className="text-muted" />
        {/* A select is as wide as its longest option, so it lies unseen over the name of the chosen one. */}
        <select
          aria-label={t.sort}
          className="absolute inset-x-0 -top-3 h-11 w-full cursor-pointer bg-surface text-base opacity-0"
          value={value}
          onChange={({ target }) => onChange(target.value as Sort)}
        >
          {fields.flatMap(ordersOf).map((sort) => (
            <option key={sort} value={sort}>
              {nameOf(sort)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
