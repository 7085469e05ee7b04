import type { Json } from '@shared/forms/api';
import type { Language } from '@shared/rules/language';
import type { Position } from '@shared/schema';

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
