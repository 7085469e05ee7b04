import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

type Props = {
  items: { value: string; label: string }[] /** Whose figures they are. */;
  source?: string;
  className?: string;
};

/** A few numbers on a ruled line. */
export function Figures({ items, source, className }: Props): ReactNode {
  return (
    <div className={cx('border-t pt-4', className)}>
      <dl className={cx('flex flex-wrap gap-x-5 gap-y-4 sm:gap-x-12', items.length > 3 && 'grid-cols-2 max-sm:grid')}>
        {items.map(({ value, label }) => (
          <div key={label} className="flex min-w-0 flex-col-reverse justify-end">
            <dt className="text-xs text-muted sm:text-sm">{label}</dt>
            <dd className="type-figure">{value}</dd>
          </div>
        ))}
      </dl>
      {source && <p className="mt-3 text-xs text-muted">{source}</p>}
    </div>
  );
}
