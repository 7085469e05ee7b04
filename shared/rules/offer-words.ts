import type { Language } from './language';
import { formatEuros, formatNumber } from './numbers';
import { offerTotals } from './offer-totals';
import type { OfferLine } from './offers';

const it = {
  customer: 'Cliente',
  taxId: 'P.IVA / C.F.',
  date: 'Data',
  validUntil: 'Valida fino al',
  description: 'Descrizione',
  quantity: 'Quantità',
  price: 'Prezzo',
  discount: 'Sconto',
  amount: 'Importo',
  once: 'Una tantum',
  yearly: 'Canone annuo',
  net: 'Imponibile',
  netFirstYear: 'Imponibile primo anno',
  vat: 'IVA',
  gross: 'Totale, IVA inclusa',
  grossFirstYear: 'Totale primo anno, IVA inclusa',
  laterYears: 'Ogni anno successivo, IVA esclusa',
  attachments: 'Allegati',
  payment: 'Pagamento',
  terms: 'Condizioni generali',
};

const en: typeof it = {
  customer: 'Customer',
  taxId: 'VAT or tax no.',
  date: 'Date',
  validUntil: 'Valid until',
  description: 'Description',
  quantity: 'Quantity',
  price: 'Price',
  discount: 'Discount',
  amount: 'Amount',
  once: 'One-off',
  yearly: 'Per year',
  net: 'Net amount',
  netFirstYear: 'Net amount, first year',
  vat: 'VAT',
  gross: 'Total, VAT included',
  grossFirstYear: 'First-year total, VAT included',
  laterYears: 'Each later year, VAT excluded',
  attachments: 'Attachments',
  payment: 'Payment',
  terms: 'Standard terms',
};

/** What an offer itself says, the same on paper, in mail and on screen. */
export const OFFER_WORDS = { it, en };

export const formatPercent = (value: number, language: Language): string => `${formatNumber(value, language, 2)}%`;

export type TotalRow = { label: string; value: string; isTotal?: boolean };

/** The rows under the lines. They speak of years only when a line is yearly. */
export function totalRows(lines: OfferLine[], vatPercent: number, language: Language): TotalRow[] {
  const words = OFFER_WORDS[language];
  const totals = offerTotals(lines, vatPercent);
  const recurs = lines.some(({ billing }) => billing === 'yearly');
  const row = (label: string, cents: number): TotalRow => ({ label, value: formatEuros(cents, language) });
  return [
    row(recurs ? words.netFirstYear : words.net, totals.netCents),
    row(`${words.vat} ${formatPercent(vatPercent, language)}`, totals.vatCents),
    { ...row(recurs ? words.grossFirstYear : words.gross, totals.grossCents), isTotal: true },
    ...(recurs ? [row(words.laterYears, totals.laterYearsCents)] : []),
  ];
}

type Customer = Record<'firstName' | 'lastName' | 'email', string> &
  Record<'company' | 'address' | 'taxId', string | null>;

const HAS_OWN_LABEL = /^(p\.? ?iva|partita iva|c\.? ?f|cod(ice|\.) ?fisc(ale)?|vat|tax)(?![a-z])/i;

/** The customer's block, company first, without whatever is not known. */
export function customerLines(customer: Customer, language: Language): string[] {
  const { company, firstName, lastName, address, taxId, email } = customer;
  const name = `${firstName} ${lastName}`.trim();
  const taxLine = taxId && !HAS_OWN_LABEL.test(taxId) ? `${OFFER_WORDS[language].taxId} ${taxId}` : taxId;
  const lines = [company, name, address, taxLine, email];
  return lines.filter((line): line is string => Boolean(line));
}
