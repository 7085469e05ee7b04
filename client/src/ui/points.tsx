import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

type Props = { items: { id: string; text: ReactNode }[]; className?: string };

/** A list whose marks are short rules. */
export function Points({ items, className }: Props): ReactNode {
  return (
    <ul
      className={cx(
        'space-y-2 *:relative *:pl-6 *:before:absolute *:before:top-[0.75em] *:before:left-0 *:before:w-3 *:before:border-t *:before:border-line-strong',
        className,
      )}
    >
      {items.map(({ id, text }) => (
        <li key={id}>{text}</li>
      ))}
    </ul>
  );
}
