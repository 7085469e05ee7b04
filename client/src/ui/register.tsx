import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

/** `id` is needed where two terms may be the same. */
export type Entry = { id?: string; term: string; text: ReactNode };

/** Terms and what they mean, on ruled lines: side by side where there is room. */
export function Register({ entries, className }: { entries: Entry[]; className?: string }): ReactNode {
  return (
    <dl className={cx('@container min-w-0 border-b', className)}>
      {entries.map(({ id, term, text }) => (
        <div key={id ?? term} className="grid gap-x-8 gap-y-1 border-t py-4 @lg:grid-cols-3">
          <dt className="min-w-0 font-semibold">{term}</dt>
          <dd className="min-w-0 text-muted @lg:col-span-2">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
