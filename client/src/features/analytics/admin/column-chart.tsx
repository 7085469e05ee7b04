import { type ReactNode, useState } from 'react';
import { cx } from '@/lib/class-names';
import { useFormats } from './formats';
import { useAnalyticsMessages } from './messages';

export type Point = { label: string; value: number };

/** A value is printed above its column wherever its digits have room: each column is a container of its own. */
const ROOM_FOR_DIGITS = [
  '@min-[8px]:block',
  '@min-[17px]:block',
  '@min-[25px]:block',
  '@min-[38px]:block',
  '@min-[46px]:block',
];

/** Columns that the pointer, the arrow keys and a screen reader all step through, with the same values as a table. */
export function ColumnChart({ title, points }: { title: string; points: Point[] }): ReactNode {
  const t = useAnalyticsMessages().charts;
  const { count } = useFormats();
  const [chosen, choose] = useState<number | null>(null);
  const max = Math.max(1, ...points.map(({ value }) => value));
  const index =
    chosen !== null && chosen < points.length
      ? chosen
      : Math.max(
          0,
          points.findIndex(({ value }) => value === max),
        );
  const reading = `${points[index]?.label}: ${count(points[index]?.value ?? 0)}`;
  const printed = ROOM_FOR_DIGITS[String(max).length - 1];

  return (
    <div className="text-xs tabular-nums">
      <p aria-hidden="true" className="text-sm font-medium">
        {reading}
      </p>
      <div className="relative outline-accent-ink outline-offset-4 has-focus-visible:outline-2">
        <input
          type="range"
          aria-label={title}
          aria-valuetext={reading}
          max={points.length - 1}
          value={index}
          onChange={({ target }) => choose(target.valueAsNumber)}
          className="sr-only"
        />
        <div aria-hidden="true" className="flex h-44 border-b border-line-strong pt-6">
          {points.map(({ label, value }, at) => (
            <div
              key={label}
              onPointerEnter={() => choose(at)}
              className="@container flex flex-1 items-end justify-center"
            >
              <div
                style={{ height: `${(100 * value) / max}%` }}
                className={cx(
                  'relative w-3/4 max-w-16',
                  at === index && value > 0 ? 'border border-accent-edge bg-accent' : 'bg-line-strong',
                )}
              >
                <span
                  className={cx(
                    'absolute bottom-full left-1/2 hidden -translate-x-1/2 text-muted',
                    value > 0 && printed,
                  )}
                >
                  {count(value)}
                </span>
              </div>
            </div>
          ))}
        </div>
      </div>
      <p aria-hidden="true" className="mt-1 flex justify-between gap-4 text-muted">
        <span>{points[0]?.label}</span>
        <span>{points.length > 1 && points.at(-1)?.label}</span>
      </p>
      <details className="mt-1 text-sm">
        <summary className="w-fit cursor-pointer py-2 text-muted">{t.table}</summary>
        <table aria-label={title} className="w-full max-w-sm text-left">
          <thead className="text-xs text-muted">
            <tr>
              <th scope="col" className="font-medium">
                {t.period}
              </th>
              <th scope="col" className="text-right font-medium">
                {t.count}
              </th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ label, value }) => (
              <tr key={label} className="h-8 border-t">
                <th scope="row" className="font-normal">
                  {label}
                </th>
                <td className="text-right">{count(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
