import { formatNumber } from '@shared/rules/numbers';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '@/lib/admin/assignment';
import { adminQuery, withParams } from '@/lib/admin/query';
import { useScreeningFilter } from '@/lib/admin/screening';
import { useListParams } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useScreeningMessages } from './messages';

const IN_ORDER = ['', 'new', 'reviewed', 'interview', 'accepted', 'rejected'] as const;

/** How many applications the other filters leave in each status. Each count is also the filter for that status. */
export function StatusCounts({ isFolded }: { isFolded: boolean }): ReactNode {
  const t = useScreeningMessages().counts;
  const language = useLanguage();
  const params = useListParams();
  const filter = { q: params.q.trim(), assignee: useAssigneeFilter(), ...useScreeningFilter() };
  const { data, isError } = useQuery({
    ...adminQuery(withParams('/api/admin/job-application-counts', filter)),
    placeholderData: keepPreviousData,
  });

  function countOf(status: (typeof IN_ORDER)[number]): string {
    if (!data || isError) return '–';
    return formatNumber(status ? data[status] : Object.values(data).reduce((sum, count) => sum + count), language);
  }

  return (
    <fieldset
      aria-label={t.label}
      className={cx('flex min-w-0 overflow-x-auto shadow-[inset_0_-1px_var(--line)]', isFolded && 'max-sm:hidden')}
    >
      {IN_ORDER.map((status) => (
        <button
          key={status}
          type="button"
          aria-pressed={status === params.status}
          className="flex min-h-11 shrink-0 sm:flex-1 cursor-pointer flex-col border-b-2 border-transparent px-3 py-1.5 text-left text-xs text-muted -outline-offset-2 transition-colors hover:bg-raised aria-pressed:border-accent-ink aria-pressed:text-text sm:text-sm"
          onClick={() => params.set({ status, pages: '' })}
        >
          <span className="text-lg font-semibold text-text tabular-nums">{countOf(status)}</span> {t[status || 'all']}
        </button>
      ))}
    </fieldset>
  );
}
