import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { lineCents } from '@shared/rules/offer-totals';
import { customerLines, formatPercent, OFFER_WORDS } from '@shared/rules/offer-words';
import type { OfferLine } from '@shared/rules/offers';
import type { CustomerOffer, Json } from '@shared/schema';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Totals } from './totals';

function Line({ line, lang }: { line: OfferLine; lang: string }): ReactNode {
  const language = useLanguage();
  const words = OFFER_WORDS[language];
  const figures = [
    words[line.billing],
    `${formatNumber(line.quantity, language, 2)} × ${formatEuros(line.unitCents, language)}`,
    line.discountPercent > 0 && `${words.discount} ${formatPercent(line.discountPercent, language)}`,
  ];
  return (
    <tr className="border-b align-baseline">
      <th scope="row" className="wrap-anywhere py-4 pr-4 font-normal">
        <p lang={lang} className="font-semibold">
          {line.description}
        </p>
        <p className="text-sm tabular-nums">{figures.filter(Boolean).join(' · ')}</p>
        {line.details && (
          <p lang={lang} className="mt-2 whitespace-pre-wrap text-sm text-muted">
            {line.details}
          </p>
        )}
      </th>
      <td className="whitespace-nowrap py-4 text-right tabular-nums">{formatEuros(lineCents(line), language)}</td>
    </tr>
  );
}

/** `path` is the offer's address in the API, under which its attachments are. */
type Props = { offer: Omit<Json<CustomerOffer>, 'isSoc' | 'replacedBy'>; path: string };

/** What the PDF says, for a screen of any width. */
export function OfferDocument({ offer, path }: Props): ReactNode {
  const language = useLanguage();
  const words = OFFER_WORDS[language];
  const { paymentTerms, terms } = offer.conditions;
  return (
    <div className="grid min-w-0 grid-cols-1 gap-8 text-base">
      <dl className="grid grid-cols-2 gap-x-6 gap-y-4 border-t border-line-strong pt-4 sm:grid-cols-4">
        <div className="col-span-2">
          <dt className="text-sm text-muted">{words.customer}</dt>
          <dd className="wrap-anywhere whitespace-pre-line">{customerLines(offer, language).join('\n')}</dd>
        </div>
        <div>
          <dt className="text-sm text-muted">{words.date}</dt>
          <dd>{offer.sentAt && formatDate(offer.sentAt, language)}</dd>
        </div>
        <div>
          <dt className="text-sm text-muted">{words.validUntil}</dt>
          <dd>{formatDate(offer.validUntil, language)}</dd>
        </div>
      </dl>
      {offer.introduction && (
        <p lang={offer.language} className="wrap-anywhere max-w-prose whitespace-pre-wrap">
          {offer.introduction}
        </p>
      )}
      <div>
        <table className="w-full text-left">
          <thead>
            <tr className="border-b border-line-strong text-sm text-muted">
              <th scope="col" className="pb-2 font-normal">
                {words.description}
              </th>
              <th scope="col" className="pb-2 text-right font-normal">
                {words.amount}
              </th>
            </tr>
          </thead>
          <tbody>
            {offer.lines.map((line, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a sent offer never change
              <Line key={index} line={line} lang={offer.language} />
            ))}
          </tbody>
        </table>
        <div className="mt-2 ml-auto sm:max-w-md">
          <Totals lines={offer.lines} vatPercent={offer.vatPercent} />
        </div>
      </div>
      {offer.attachments.length > 0 && (
        <dl>
          <dt className="font-semibold">{words.attachments}</dt>
          {offer.attachments.map(({ id, fileName }) => (
            <dd key={id}>
              <a href={`${path}/attachments/${id}`} className="link wrap-anywhere inline-block py-1">
                {fileName}
              </a>
            </dd>
          ))}
        </dl>
      )}
      {paymentTerms && (
        <dl>
          <dt className="font-semibold">{words.payment}</dt>
          <dd lang={offer.language} className="wrap-anywhere mt-1 max-w-prose whitespace-pre-wrap">
            {paymentTerms}
          </dd>
        </dl>
      )}
      {terms && (
        <details className="border-y">
          <summary className="cursor-pointer py-3 font-semibold">{words.terms}</summary>
          <p lang={offer.language} className="wrap-anywhere max-w-prose whitespace-pre-wrap pb-4 text-sm">
            {terms.replace(/\n+/g, '\n\n')}
          </p>
        </details>
      )}
    </div>
  );
}
