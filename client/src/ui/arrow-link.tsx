import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { Icon } from './icon';
import { Link, type LinkProps } from './link';

/** A link that stands on its own line and leads on. */
export function ArrowLink({ className, children, ...props }: LinkProps): ReactNode {
  return (
    <Link
      className={cx(
        'group inline-flex min-h-11 items-center gap-2 text-base font-semibold text-accent-ink underline-offset-4 hover:underline',
        className,
      )}
      {...props}
    >
      {children}
      <Icon name="arrow-right" className="transition-transform group-hover:translate-x-1" />
    </Link>
  );
}
