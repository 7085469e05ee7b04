import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/states';
import { useFormats } from './formats';

type Props = {
  bars: { label: string; value: number }[];
  /** What the bars are shares of. Without it they are drawn against the longest, and no share is printed. */
  whole?: number;
  empty: string;
};

export function BarList({ bars, whole, empty }: Props): ReactNode {
  const { count, rate } = useFormats();
  const full = whole ?? Math.max(0, ...bars.map(({ value }) => value));
  if (full === 0) return <EmptyState title={empty} />;
  return (
    <ul className="text-sm">
      {bars.map(({ label, value }) => (
        <li key={label} className="h-11 pt-2">
          <p className="flex gap-3 tabular-nums">
            <span className="min-w-0 flex-1 truncate">{label}</span> <span>{count(value)}</span>{' '}
            {whole && <span className="w-10 text-right text-muted">{rate(Math.round((100 * value) / whole))}</span>}
          </p>
          <div className="mt-1 h-1.5 bg-raised">
            <div className="h-full bg-line-strong" style={{ width: `${(100 * value) / full}%` }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
