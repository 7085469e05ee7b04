import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

/** A list whose marks are short rules. */
export function Points({ items, className }: { items: string[]; className?: string }): ReactNode {
  return (
    <ul
      className={cx(
        'space-y-2 *:relative *:pl-6 *:before:absolute *:before:top-[0.75em] *:before:left-0 *:before:w-3 *:before:border-t *:before:border-line-strong',
        className,
      )}
    >
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
