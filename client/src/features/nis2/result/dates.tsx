import type { Day } from '@shared/rules/days';
import type { Nis2Assessment } from '@shared/rules/nis2/assess';
import { datesAhead, type Nis2Date } from '@shared/rules/nis2/dates';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useResultMessages } from './messages';
import { Part, ROWS } from './part';

export function Dates({ assessment, today }: { assessment: Nis2Assessment; today: Day }): ReactNode {
  const t = useResultMessages().dates;
  const language = useLanguage();
  const { result, atLeast, reasons } = assessment;
  const dates = datesAhead(result, today);
  const isListed = reasons.some(({ code }) => code === 'notified');

  function when({ from, by }: Nis2Date): string {
    const [start, end] = [from, by].map((day) => day && formatDate(day, language));
    if (start && end) return t.window(start.replace(/ \d{4}$/, ''), end);
    if (start) return t.from(start);
    return end ? t.by(end) : t.now;
  }

  function howSoon({ duty, state, days = 0 }: Nis2Date): string {
    if (state === 'owed') return t.owed;
    if (state === 'open') return t.open(days);
    return duty === 'registration' ? t.opens(days) : t.ahead(days);
  }

  if (dates.length === 0) {
    return (
      <Part title={t.title}>
        <p>
          {t.none} {result === 'supplier' && t.byContract}
        </p>
      </Part>
    );
  }
  return (
    <Part
      title={result === 'unsure' && atLeast !== 'important' ? t.titleIfBound : t.title}
      lead={isListed ? undefined : t.notListed}
    >
      <dl className={ROWS}>
        {dates.map((date) => (
          <div key={date.duty} className="grid gap-x-8 sm:grid-cols-3">
            <dt>
              <span className="block font-semibold">{when(date)}</span> {/* "Tomorrow" would not stay true on paper. */}
              <span
                className={cx('block text-sm font-medium text-accent-ink', date.state !== 'owed' && 'print:hidden')}
              >
                {howSoon(date)}
              </span>
            </dt>
            <dd className="text-muted sm:col-span-2">{t.duties[date.duty]}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-6 border-l-2 border-line-strong pl-4 text-base print:mt-3">{t.standing}</p>
    </Part>
  );
}
