import { formatEuros } from '@shared/rules/numbers';
import { estimate } from '@shared/rules/pricing';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { useQuoteMessages } from './messages';

type LineProps = { label: string; note: string; amount: string; isTotal?: boolean };

function Line({ label, note, amount, isTotal }: LineProps): ReactNode {
  return (
    <tr className={cx('border-t align-baseline', isTotal && 'border-t-2 border-text')}>
      <th scope="row" className={cx('py-4 pr-4 text-left text-base', !isTotal && 'font-medium')}>
        {label} <span className="block text-sm font-normal text-muted">{note}</span>
      </th>
      <td className={cx('py-4 text-right whitespace-nowrap tabular-nums', isTotal && 'type-figure')}>{amount}</td>
    </tr>
  );
}

type Props = {
  endpoints: number;
  /** The number that was asked for, if the list prices don't reach it. The estimate is then only a reference. */
  customFor: string | null;
};

/** The price of a number of endpoints, line by line as on an offer. */
export function EstimateSheet({ endpoints, customFor }: Props): ReactNode {
  const t = useQuoteMessages().calculator;
  const language = useLanguage();
  const price = estimate(endpoints, useSite().pricing);
  const euros = (cents: number): string => formatEuros(cents, language);
  return (
    <div className="rounded-panel border bg-bg p-5 sm:p-8">
      <div role="status">
        {customFor ? (
          <>
            <p className="type-h3">{t.overLimit(endpoints)}</p>
            <p className="mt-2 mb-6 text-base">{t.customQuote(customFor)}</p>
          </>
        ) : (
          <p className="sr-only">
            {t.estimateFor(endpoints)}: {euros(price.firstYearCents)}
          </p>
        )}
      </div>
      <table className={cx('w-full', customFor && 'text-sm text-muted [&_td]:py-2 [&_th]:py-2 [&_th]:text-sm')}>
        <caption className={cx('text-left', customFor ? 'pb-2 font-semibold' : 'type-h3 pb-4')}>
          {t.estimateFor(endpoints)}
          {customFor && `, ${t.reference}`}
        </caption>
        <tbody>
          <Line label={t.activation} note={t.activationNote} amount={euros(price.activationCents)} />
          <Line
            label={t.fee}
            note={`${t.perEndpoint}: ${euros(price.endpointYearCents)}\u00a0×\u00a0${endpoints}`}
            amount={euros(price.laterYearsCents)}
          />
          <Line label={t.total} note={t.totalNote} amount={euros(price.firstYearCents)} isTotal={!customFor} />
          <Line label={t.later} note={t.laterNote} amount={euros(price.laterYearsCents)} />
        </tbody>
      </table>
      <p className="border-t pt-4 text-sm text-muted">
        {t.covers} {t.disclaimer}
      </p>
    </div>
  );
}
