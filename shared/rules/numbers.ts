import type { Language } from './language';

/** A whole number as people type it: "25", "1.200", "1,200" or "1 200". Null for anything else. */
export function parseCount(text: string): number | null {
  const typed = text.trim();
  if (!/^(\d{1,15}|[1-9]\d{0,2}([.,\s])\d{3}(\2\d{3}){0,3})$/.test(typed)) return null;
  return Number(typed.replace(/\D/g, ''));
}

/**
 * An amount typed the Italian way, in cents: "175,00", "35.000", "1.800,5 €". A dot before one or two last digits
 * can only be a decimal point, so "175.50" is read too. Null for anything else, such as the ambiguous "1,200".
 */
export function parseEuros(text: string): number | null {
  const typed = text.replace(/^\s*€?\s*|\s*(€|euro?)?\s*$/gi, '');
  const parts =
    /^(\d{1,10}|[1-9]\d{0,2}(?:[.\s]\d{3}){1,2})(?:,(\d{1,2}))?$/.exec(typed) ?? /^(\d{1,10})\.(\d{1,2})$/.exec(typed);
  if (!parts) return null;
  const [, euros = '', cents = ''] = parts;
  return Number(euros.replace(/\D/g, '')) * 100 + Number(cents.padEnd(2, '0'));
}

const SEPARATORS = { it: { group: '.', decimal: ',' }, en: { group: ',', decimal: '.' } };

// Not Intl.NumberFormat: its first use is the longest task of a page's load, and it-IT leaves "4425" ungrouped.
function grouped(digits: string, language: Language): string {
  const { group, decimal } = SEPARATORS[language];
  const [whole = '', ...fraction] = digits.split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, group), ...fraction].join(decimal);
}

/** "4.425,00 €" or "€4,425.00". With `short`, whole amounts lose their decimals. */
export function formatEuros(cents: number, language: Language, { short = false } = {}): string {
  const amount = grouped((Math.round(Math.abs(cents)) / 100).toFixed(short && cents % 100 === 0 ? 0 : 2), language);
  return (cents < 0 ? '-' : '') + (language === 'it' ? `${amount}\u00a0€` : `€${amount}`);
}

export function formatNumber(value: number, language: Language, maximumFractionDigits = 0): string {
  // Shifting the point in the text rounds 1.005 up, as it reads, where multiplying would round it down.
  const [mantissa, exponent] = Math.abs(value).toExponential().split('e');
  const units = Math.round(Number(`${mantissa}e${Number(exponent) + maximumFractionDigits}`));
  return (value < 0 && units > 0 ? '-' : '') + grouped(String(units / 10 ** maximumFractionDigits), language);
}

/** "25 endpoint" or "25 endpoints": Italian borrows the word without its plural. */
export function formatEndpoints(count: number, language: Language): string {
  return `${formatNumber(count, language)} ${language === 'en' && count !== 1 ? 'endpoints' : 'endpoint'}`;
}
