import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { ErrorState, LoadingState } from '@/ui/states';
import { checklistQuery, LaunchItems } from './launch-items';
import { useSettingsMessages } from './messages';

/** Few enough to leave the day's work in view. */
const SHOWN_ON_OVERVIEW = 3;

/** The next things to do before launch. It goes from the Overview once there are none. */
export function LaunchChecklist(): ReactNode {
  const t = useSettingsMessages().launch;
  const { data: items = [] } = useQuery(checklistQuery);
  const open = items.filter(({ state }) => state === 'open');
  if (open.length === 0) return null;
  const settled = items.length - open.length;
  return (
    <section aria-label={t.title} className="rounded-panel border bg-surface px-4 pt-4 sm:px-5">
      <div className="mb-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 className="mr-auto font-semibold">{t.title}</h2>
        <p className="text-sm text-muted">{t.progress(settled, items.length)}</p>
        <div aria-hidden="true" className="flex w-40 gap-0.5">
          {items.map(({ id }, index) => (
            <span key={id} className={cx('h-2 flex-1', index < settled ? 'bg-success' : 'bg-line')} />
          ))}
        </div>
      </div>
      <LaunchItems items={open.slice(0, SHOWN_ON_OVERVIEW)} />
      {open.length > SHOWN_ON_OVERVIEW && (
        <details>
          <summary className="border-t py-3 text-sm font-medium">{t.more(open.length - SHOWN_ON_OVERVIEW)}</summary>
          <LaunchItems items={open.slice(SHOWN_ON_OVERVIEW)} />
        </details>
      )}
    </section>
  );
}

/** The whole list, where a confirmation can also be taken back. */
export function LaunchPanel(): ReactNode {
  const t = useSettingsMessages().launch;
  const { data: items, error, refetch } = useQuery(checklistQuery);
  if (!items) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <>
      <p className="mb-6 max-w-prose text-base text-muted">{t.description}</p>
      <LaunchItems items={items} withState />
    </>
  );
}
