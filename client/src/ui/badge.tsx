import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

const TONES = {
  neutral: 'text-muted',
  accent: 'text-accent-ink',
  info: 'text-info',
  success: 'text-success',
  warning: 'text-warning',
  danger: 'text-danger',
};

export type Tone = keyof typeof TONES;

/** A status. The colour only seconds the word. */
export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={cx(
        'inline-flex items-center gap-1.5 whitespace-nowrap rounded-control border px-2 py-0.5 text-xs font-medium',
        TONES[tone],
      )}
    >
      <span className="size-1.5 rotate-45 bg-current" />
      {children}
    </span>
  );
}
