import * as Radix from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

type Props<Value extends string> = {
  /** The tab list's accessible name. */
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onValueChange(value: Value): void;
  className?: string;
  /** One `TabPanel` for each tab. */
  children: ReactNode;
};

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onValueChange,
  className,
  children,
}: Props<Value>): ReactNode {
  return (
    <Radix.Root value={value} onValueChange={(next) => onValueChange(next as Value)} className={className}>
      <Radix.List
        aria-label={label}
        className="relative flex overflow-x-auto shadow-[inset_0_-1px_var(--line)] sm:gap-2"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            // Radix focuses it by script, for which a browser would draw the keyboard's ring.
            onMouseDown={({ currentTarget }) => currentTarget.focus({ focusVisible: false })}
            className="flex min-h-12 shrink-0 items-center gap-2 border-b-2 border-transparent px-3 text-base font-medium text-muted -outline-offset-2 transition-colors hover:text-text aria-selected:border-accent-ink aria-selected:text-text"
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {children}
    </Radix.Root>
  );
}

/** With `forceMount`, a closed panel keeps its state and stays in the prerendered page. */
export function TabPanel({ className, ...props }: Radix.TabsContentProps): ReactNode {
  return <Radix.Content className={cx('data-[state=inactive]:hidden', className)} {...props} />;
}
