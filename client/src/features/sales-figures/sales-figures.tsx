import {
  type SalesFigures as Figures,
  type WordedFigure,
  type WordedFigures,
  wordFigures,
} from '@shared/rules/sales-figures';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { adminQuery } from '@/lib/admin/query';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { ErrorState } from '@/ui/states';
import { useSalesFiguresMessages } from './messages';

const NONE = { count: 0, cents: 0, from: '' };

/** Laid out unseen while the real ones load, so that Da fare doesn't jump down under the pointer. */
const PLACEHOLDER: Figures = {
  today: '',
  open: NONE,
  weightedCents: 0,
  wonThisMonth: NONE,
  wonThisYear: NONE,
  recurring: NONE,
  renewals: NONE,
  outcomes: { from: '', won: 0, lost: 0, winPercent: null, lostReasons: [] },
};

function Figure({ name, value, remark, href }: WordedFigure): ReactNode {
  return (
    <li className="row-span-3 grid grid-rows-subgrid gap-y-0">
      <Link
        href={href}
        className="row-span-3 grid grid-rows-subgrid border-l py-1 pl-3 transition-colors hover:border-accent-ink hover:bg-raised sm:pl-4"
      >
        <span className="text-sm text-muted">{name}</span>
        <span className="type-figure wrap-anywhere max-sm:text-lg">{value}</span>
        <span className="text-sm text-muted">{remark}</span>
      </Link>
    </li>
  );
}

function LostReasons({ lostTitle, lostReasons }: WordedFigures): ReactNode {
  const titleId = useId();
  if (lostReasons.length === 0) return null;
  return (
    <div className="mt-4 flex flex-wrap items-baseline gap-x-5 border-t pt-2 text-sm">
      <h3 id={titleId} className="py-1 text-muted">
        {lostTitle}
      </h3>
      <ul aria-labelledby={titleId} className="flex flex-wrap gap-x-5">
        {lostReasons.map(({ name, value, href }) => (
          <li key={href}>
            <Link href={href} className="group inline-block py-1">
              <span className="underline-offset-4 group-hover:underline">{name}</span>{' '}
              <span className="font-semibold tabular-nums">{value}</span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The state of sales. Each figure opens the rows behind it. */
export function SalesFigures(): ReactNode {
  const t = useSalesFiguresMessages();
  const language = useLanguage();
  const titleId = useId();
  const { data, error, refetch } = useQuery(adminQuery('/api/admin/sales-figures'));
  const worded = wordFigures(data ?? PLACEHOLDER, language);
  return (
    <section aria-labelledby={titleId} aria-busy={!data && !error}>
      <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 id={titleId} className="text-base font-semibold">
          {t.title}
        </h2>
        <p className="text-xs text-muted">{t.note}</p>
      </div>
      {error && !data ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <ul className={cx('grid grid-cols-2 gap-x-4 gap-y-3 md:grid-cols-4 lg:gap-x-10', !data && 'invisible')}>
          {worded.figures.map((figure) => (
            <Figure key={figure.name} {...figure} />
          ))}
        </ul>
      )}
      <LostReasons {...worded} />
    </section>
  );
}
