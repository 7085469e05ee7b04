import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../button';

/** A row of `Choice`s, each of which acts at once. Two to a line on a phone. */
export function Choices({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="grid w-full grid-cols-2 gap-2 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      <legend className="mb-2 text-sm text-muted">{label}</legend>
      {children}
    </fieldset>
  );
}

export function Choice({ isChosen, ...props }: ButtonProps & { isChosen: boolean }): ReactNode {
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-pressed={isChosen}
      className="min-h-11! aria-disabled:cursor-default aria-pressed:border-accent-ink! aria-pressed:bg-accent-tint!"
      {...props}
    />
  );
}
