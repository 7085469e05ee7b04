import type { ComponentProps, ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { Icon, type IconName } from './icon';
import { Link, type LinkProps } from './link';

const VARIANTS = {
  primary: 'border-accent-edge bg-accent text-on-accent not-disabled:hover:bg-accent-hover',
  secondary: 'border-line-strong not-disabled:hover:border-text not-disabled:hover:bg-raised',
  ghost: 'not-disabled:hover:bg-raised',
  danger: 'border-danger text-danger not-disabled:hover:bg-raised',
};

const SIZES = {
  md: 'min-h-11 px-5 py-2 text-base',
  /** For the admin's dense rows. Public controls stay 44 px tall. */
  sm: 'min-h-9 px-3 py-1 text-sm',
};

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

function buttonClass({ variant = 'primary', size = 'md', className }: Look): string {
  return cx('button', VARIANTS[variant], SIZES[size], className);
}

export type ButtonProps = ComponentProps<'button'> &
  Look & {
    /** Ignores clicks but, unlike `disabled`, keeps the focus. */
    busy?: boolean;
  };

export function Button({ variant, size, className, busy, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      className={buttonClass({ variant, size, className })}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function LinkButton({ variant, size, className, ...props }: LinkProps & Look): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}

type IconButtonProps = ComponentProps<'button'> & { icon: IconName; label: string };

export function IconButton({ icon, label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={cx('button size-11 shrink-0', VARIANTS.ghost, className)}
      {...props}
    >
      <Icon name={icon} />
    </button>
  );
}
