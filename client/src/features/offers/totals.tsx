import { totalRows } from '@shared/rules/offer-words';
import type { OfferLine } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';

export function Totals({ lines, vatPercent }: { lines: OfferLine[]; vatPercent: number }): ReactNode {
  const language = useLanguage();
  return (
    <dl className="text-base">
      {totalRows(lines, vatPercent, language).map(({ label, value, isTotal }) => (
        <div
          key={label}
          className={cx(
            'flex items-baseline justify-between gap-4 py-2',
            isTotal && 'border-y border-line-strong font-semibold',
          )}
        >
          <dt className={cx(!isTotal && 'text-muted')}>{label}</dt>
          <dd className="whitespace-nowrap tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
