import type { Json } from '@shared/forms/api';
import type { Language } from '@shared/rules/language';
import { formatEuros, parseEuros } from '@shared/rules/numbers';
import type { Position } from '@shared/schema';
import type { it } from './messages.it';

export type Advert = Json<Position>;

/** `lang` marks an Italian text that stands in for a missing English one. */
type Text<T> = { value: T; lang: Language };
type AdvertText = Record<'title' | 'description', Text<string>> & Record<'requirements' | 'benefits', Text<string[]>>;

export function advertText(advert: Advert, language: Language): AdvertText {
  const pick = <T>(italian: T, english: T | null): Text<T> =>
    language === 'en' && english ? { value: english, lang: 'en' } : { value: italian, lang: 'it' };
  return {
    title: pick(advert.title, advert.titleEn),
    description: pick(advert.description, advert.descriptionEn),
    requirements: pick(advert.requirements, advert.requirementsEn),
    benefits: pick(advert.benefits ?? [], advert.benefitsEn),
  };
}

/** An employee's pay is gross and annual if it is in plain amounts. Any other text, such as "35K", stays as typed. */
export function payText(advert: Advert, language: Language, words: typeof it.pay): string | null {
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
