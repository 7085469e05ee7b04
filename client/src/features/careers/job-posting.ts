import type { Site } from '@shared/forms/settings';
import type { ContractType } from '@shared/rules/careers';
import type { Language } from '@shared/rules/language';
import { parseEuros } from '@shared/rules/numbers';
import { workplace } from '@shared/rules/workplace';
import { type Advert, advertText } from './advert';

const EMPLOYMENT_TYPES: Record<ContractType, string> = {
  'Tempo Indeterminato': 'FULL_TIME',
  'Tempo Determinato': 'TEMPORARY',
  Freelance: 'CONTRACTOR',
  'Part-time': 'PART_TIME',
};

// Search engines read the description as HTML.
const element = (name: string, text: string): string =>
  `<${name}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${name}>`;

function baseSalary({ contractType, salaryMin, salaryMax }: Advert): object | undefined {
  const [minValue, maxValue] = [salaryMin, salaryMax].map((text) => (parseEuros(text ?? '') ?? 0) / 100 || undefined);
  // A freelance fee may be by the hour, the day or the project, and the advert doesn't say which.
  if (contractType === 'Freelance' || !(minValue || maxValue)) return undefined;
  const value = { '@type': 'QuantitativeValue', minValue, maxValue, unitText: 'YEAR' };
  return { '@type': 'MonetaryAmount', currency: 'EUR', value };
}

/** The schema.org markup of an open position. */
export function jobPosting(advert: Advert, language: Language, { company, publicUrl }: Site): object {
  const { title, description, requirements, benefits } = advertText(advert, language);
  const { isRemote, town } = workplace(advert.location);
  const lists = [requirements.value, benefits.value].filter((items) => items.length > 0);
  return {
    '@type': 'JobPosting',
    title: title.value,
    description: [
      ...description.value.split(/\n+/).map((paragraph) => element('p', paragraph)),
      ...lists.map((items) => `<ul>${items.map((item) => element('li', item)).join('')}</ul>`),
    ].join(''),
    datePosted: advert.publishDate,
    validThrough: advert.expiryDate ?? undefined,
    employmentType: EMPLOYMENT_TYPES[advert.contractType],
    hiringOrganization: { '@type': 'Organization', name: company.legalName ?? company.brand, sameAs: publicUrl },
    ...(town && {
      jobLocation: {
        '@type': 'Place',
        address: { '@type': 'PostalAddress', addressLocality: town, addressCountry: 'IT' },
      },
    }),
    ...(isRemote && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: 'IT' },
    }),
    baseSalary: baseSalary(advert),
    directApply: true,
  };
}
