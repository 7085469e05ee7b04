import type { ContractType } from './careers';
import type { Language } from './language';
import { formatEuros, parseEuros } from './numbers';

type Advert = { contractType: ContractType; salaryMin: string | null; salaryMax: string | null };

const WORDS = {
  it: { from: 'da', upTo: 'fino a', annual: 'lordi l’anno' },
  en: { from: 'from', upTo: 'up to', annual: 'a year, gross' },
};

/** An employee's pay is gross and annual if it is in plain amounts. Any other text, such as "35K", stays as typed. */
export function payText(advert: Advert, language: Language): string | null {
  const words = WORDS[language];
  const typed = [advert.salaryMin, advert.salaryMax].filter((text) => text !== null);
  if (typed.length === 0) return null;
  const amounts = typed.map((text) => {
    const cents = parseEuros(text);
    return cents === null ? text : formatEuros(cents, language, { short: true });
  });
  const isAnnual = advert.contractType !== 'Freelance' && typed.every((text) => parseEuros(text) !== null);
  // Words such as "da concordare" are no end of a range.
  const bound = typed.length === 1 && /^[\d€]/.test(typed[0] ?? '') && (advert.salaryMin ? words.from : words.upTo);
  return [bound, [...new Set(amounts)].join(' – '), isAnnual && words.annual].filter(Boolean).join(' ');
}
