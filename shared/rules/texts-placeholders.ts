import { companyFacts } from './company';
import type { Language, Localized } from './language';
import { formatEuros } from './numbers';
import { EXAMPLE_ENDPOINTS, type Prices } from './pricing';

/** The settings that texts can name. */
type Settings = {
  company: Parameters<typeof companyFacts>[0];
  contacts: Record<'email' | 'careersEmail' | 'privacyEmail' | 'securityEmail', string>;
  partner: { name: string | null; certifiedSince: number };
  pricing: Prices;
  figures: Record<'modules' | 'deploymentMinutes' | 'roiMonths', string>;
  retention: Record<'applicationMonths' | 'leadMonths' | 'visitMonths' | 'spamDays', number>;
};

type Placeholder = { label: Localized; value(settings: Settings, language: Language): string };

const placeholder = (it: string, en: string, value: Placeholder['value']): Placeholder => ({
  label: { it, en },
  value,
});

const euros = (cents: number, language: Language): string => formatEuros(cents, language, { short: true });

const UNITS = {
  months: { it: ['mese', 'mesi'], en: ['month', 'months'] },
  days: { it: ['giorno', 'giorni'], en: ['day', 'days'] },
};
const period =
  (setting: keyof Settings['retention'], unit: keyof typeof UNITS): Placeholder['value'] =>
  ({ retention }, language) =>
    `${retention[setting]} ${UNITS[unit][language][retention[setting] === 1 ? 0 : 1]}`;

/** Each reads well whatever is set, so that no sentence is left with a hole. Stored texts use these names: keep them. */
export const PLACEHOLDERS = {
  brand: placeholder('Marchio', 'Brand', ({ company }) => company.brand),
  legalName: placeholder('Ragione sociale', 'Legal name', ({ company }) => company.legalName ?? company.brand),
  companyFacts: placeholder('Dati societari', 'Company details', ({ company }, language) =>
    companyFacts(company, language).join(' · '),
  ),
  email: placeholder('Email', 'Email', ({ contacts }) => contacts.email),
  careersEmail: placeholder('Email per le candidature', 'Careers email', ({ contacts }) => contacts.careersEmail),
  privacyEmail: placeholder('Email per la privacy', 'Privacy email', ({ contacts }) => contacts.privacyEmail),
  securityEmail: placeholder('Email per la sicurezza', 'Security email', ({ contacts }) => contacts.securityEmail),
  endpointPrice: placeholder('Prezzo annuo per endpoint', 'Yearly price per endpoint', ({ pricing }, language) =>
    euros(pricing.endpointYearCents, language),
  ),
  activationPrice: placeholder('Prezzo di attivazione', 'Activation price', ({ pricing }, language) =>
    euros(pricing.activationCents, language),
  ),
  exampleEndpoints: placeholder('Endpoint dell’esempio', 'Endpoints in the example', () => String(EXAMPLE_ENDPOINTS)),
  partner: placeholder(
    'Partner',
    'Partner',
    ({ partner }, language) => partner.name ?? { it: 'un partner specializzato', en: 'a specialist partner' }[language],
  ),
  partnerPlatform: placeholder('Piattaforma del partner', 'Partner’s platform', ({ partner: { name } }, language) =>
    language === 'it'
      ? `piattaforma ${name ?? 'del nostro partner'}`
      : `${name ? `the ${name}` : 'our partner’s'} platform`,
  ),
  partnerSince: placeholder('Anno della partnership', 'Year of the partnership', ({ partner }) =>
    String(partner.certifiedSince),
  ),
  modules: placeholder('Numero di moduli', 'Number of modules', ({ figures }) => figures.modules),
  deploymentMinutes: placeholder(
    'Minuti di installazione',
    'Minutes to deploy',
    ({ figures }) => figures.deploymentMinutes,
  ),
  roiMonths: placeholder('Mesi per il ROI', 'Months to ROI', ({ figures }) => figures.roiMonths),
  leadRetention: placeholder('Conservazione dei contatti', 'Retention of contacts', period('leadMonths', 'months')),
  applicationRetention: placeholder(
    'Conservazione delle candidature',
    'Retention of applications',
    period('applicationMonths', 'months'),
  ),
  visitRetention: placeholder('Conservazione delle visite', 'Retention of visits', period('visitMonths', 'months')),
  spamRetention: placeholder('Conservazione dello spam', 'Retention of spam', period('spamDays', 'days')),
};

type Name = keyof typeof PLACEHOLDERS;

const PLACEHOLDER = /\{([^{}\n]{1,40})\}/g;
const FACTS_AS_POINTS = /^- \{companyFacts\}$/gm;

const isKnown = (name: string): name is Name => Object.hasOwn(PLACEHOLDERS, name);

/** The names between braces, once each. */
export function placeholdersIn(text: string): string[] {
  return [...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name))];
}

export function unknownPlaceholders(text: string): string[] {
  return placeholdersIn(text).filter((name) => !isKnown(name));
}

/** One pass, so that braces in a setting stay as they are. `- {companyFacts}` on a line becomes a point for each fact. */
export function fillPlaceholders(text: string, settings: Settings, language: Language): string {
  const fill = (part: string): string =>
    part.replace(PLACEHOLDER, (whole, name: string, at: number) => {
      if (!isKnown(name)) return whole;
      const value = PLACEHOLDERS[name].value(settings, language);
      // "S.r.l." at the end of a sentence takes one full stop.
      return part[at + whole.length] === '.' ? value.replace(/\.$/, '') : value;
    });
  const points = companyFacts(settings.company, language).map((fact) => `- ${fact}`);
  return text.split(FACTS_AS_POINTS).map(fill).join(points.join('\n'));
}
