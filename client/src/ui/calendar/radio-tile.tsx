import type { ComponentProps, ReactNode } from 'react';

type Props = ComponentProps<'input'> & {
  /** The whole name, of which the tile shows a part. */
  label: string;
  /** Counted from 1. */
  column: number;
};

/** One cell of a grid of choices. The radio button itself is the tile, so focus and arrow keys are the browser's. */
export function RadioTile({ label, column, children, ...input }: Props): ReactNode {
  return (
    <label className="relative flex min-h-11 items-center justify-center" style={{ gridColumnStart: column }}>
      <input
        type="radio"
        aria-label={label}
        className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-control border border-line-strong bg-bg transition-colors checked:border-accent-edge checked:bg-accent enabled:hover:border-text disabled:cursor-not-allowed disabled:border-dashed disabled:border-line disabled:bg-transparent"
        {...input}
      />
      <span className="pointer-events-none relative py-1 text-center text-base leading-5 font-medium tabular-nums peer-checked:text-on-accent peer-disabled:font-normal peer-disabled:text-muted peer-disabled:line-through *:block *:text-xs *:font-normal">
        {children}
      </span>
    </label>
  );
}
