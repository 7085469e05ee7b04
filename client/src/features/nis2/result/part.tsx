import { type ReactNode, useId } from 'react';
import { cx } from '@/lib/class-names';

type Props = { id?: string; title: string; lead?: string; className?: string; children: ReactNode };

/** One part of the report, with its title in the margin where there is room. */
export function Part({ id, title, lead, className, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section
      id={id}
      aria-labelledby={titleId}
      className={cx(
        'grid break-inside-avoid gap-x-8 gap-y-3 border-t border-line-strong pt-5 pb-10 lg:grid-cols-12 print:block print:pt-3 print:pb-4',
        className,
      )}
    >
      <div className="lg:col-span-3 print:mb-2">
        <h3 id={titleId} className="type-h3">
          {title}
        </h3>
        {lead && <p className="mt-2 text-base text-muted">{lead}</p>}
      </div>
      <div className="min-w-0 lg:col-span-9">{children}</div>
    </section>
  );
}

/** A list on ruled lines, whose first row is level with the part's title. */
export const ROWS = 'divide-y *:py-3 *:first:pt-0.5 *:last:pb-0 print:*:py-1.5';
