import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { ErrorState, LoadingState } from '@/ui/states';

type Props<Data> = {
  title: string;
  /** What the figures mean. */
  note?: ReactNode;
  action?: ReactNode;
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
};

/** One titled part of the tab, with its loading and failing states. */
export function Panel<Data>({ title, note, action, query, children }: Props<Data>): ReactNode {
  const id = useId();
  const waiting = query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <LoadingState />;
  return (
    <section
      aria-labelledby={id}
      aria-busy={query.isPlaceholderData}
      className="min-w-0 transition-opacity aria-busy:opacity-80"
    >
      <div className="flex min-h-9 items-center justify-between gap-3">
        <h2 id={id} className="text-base font-semibold">
          {title}
        </h2>
        {action}
      </div>
      {note && <p className="text-xs text-muted wrap-anywhere">{note}</p>}
      <div className="mt-3">{query.data === undefined ? waiting : children(query.data)}</div>
    </section>
  );
}
