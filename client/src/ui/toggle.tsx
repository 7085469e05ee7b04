import type { ComponentProps, ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { type FieldProps, useFieldWiring } from './field';
import { Icon } from './icon';

type Props = Omit<FieldProps, 'optional' | 'hideLabel'> & ComponentProps<'input'>;

const BOX =
  'peer cursor-pointer appearance-none rounded-control border border-line-strong bg-bg transition-colors checked:border-accent-edge checked:bg-accent disabled:cursor-not-allowed disabled:opacity-60';

export function Checkbox({ label, hint, error, className, ...input }: Props): ReactNode {
  const [control, notes] = useFieldWiring({ hint, error });
  return (
    <div className={className}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 text-base">
        <span className="relative flex shrink-0">
          <input type="checkbox" className={cx(BOX, 'size-6')} {...control} {...input} />
          <Icon
            name="check"
            className="pointer-events-none invisible absolute top-0.5 left-0.5 text-on-accent peer-checked:visible"
          />
        </span>
        {label}
      </label>
      <div className="-mt-2 pl-9 empty:hidden">{notes}</div>
    </div>
  );
}

/** A checkbox that reads as on or off. It takes `checked` and `onChange`, or a form's `register`. */
export function Switch({ label, hint, error, className, ...input }: Props): ReactNode {
  const [control, notes] = useFieldWiring({ hint, error });
  return (
    <div className={className}>
      <label className="flex min-h-11 cursor-pointer items-center justify-between gap-4 text-base font-medium">
        {label}
        <span className="relative flex shrink-0">
          {/* biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox exposes its own checked state */}
          <input type="checkbox" role="switch" className={cx(BOX, 'h-6 w-11')} {...control} {...input} />
          <span className="pointer-events-none absolute top-1 left-1 size-4 rounded-[1px] bg-line-strong transition-transform peer-checked:translate-x-5 peer-checked:bg-on-accent" />
        </span>
      </label>
      <div className="-mt-2 pr-15 empty:hidden">{notes}</div>
    </div>
  );
}
