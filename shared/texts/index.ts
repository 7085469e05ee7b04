import type { TextPage } from '../rules/texts';
import { aboutEn } from './about.en';
import { aboutIt } from './about.it';
import { aiEn } from './ai.en';
import { aiIt } from './ai.it';
import { articlesEn } from './articles.en';
import { articlesIt } from './articles.it';
import { careersEn } from './careers.en';
import { careersIt } from './careers.it';
import { certificationsEn } from './certifications.en';
import { certificationsIt } from './certifications.it';
import { commonEn } from './common.en';
import { commonIt } from './common.it';
import { cookiePolicyEn } from './cookie-policy.en';
import { cookiePolicyIt } from './cookie-policy.it';
import { emailCheckEn } from './email-check.en';
import { emailCheckIt } from './email-check.it';
import { homeEn } from './home.en';
import { homeIt } from './home.it';
import { nis2En } from './nis2.en';
import { nis2It } from './nis2.it';
import { partnershipEn } from './partnership.en';
import { partnershipIt } from './partnership.it';
import { privacyEn } from './privacy.en';
import { privacyIt } from './privacy.it';
import { socEn } from './soc.en';
import { socIt } from './soc.it';
import { termsEn } from './terms.en';
import { termsIt } from './terms.it';
import { vaptEn } from './vapt.en';
import { vaptIt } from './vapt.it';

const FAQ = { 'faq.items': { min: 0 } };
const THREE = { min: 3, max: 3 };

/** The pages whose words editors can change. The browser imports only the types: the words reach it through the API. */
export const TEXT_PAGES = {
  home: { name: { it: 'Home', en: 'Home' }, path: '/', defaults: { it: homeIt, en: homeEn } },
  soc: {
    name: { it: 'SOC gestito', en: 'Managed SOC' },
    path: '/soc',
    defaults: { it: socIt, en: socEn },
    listRules: FAQ,
  },
  vapt: {
    name: { it: 'Test VAPT', en: 'VAPT testing' },
    path: '/vapt',
    defaults: { it: vaptIt, en: vaptEn },
    // The drawing of the steps has five stations.
    listRules: { ...FAQ, 'process.steps': { min: 2, max: 5 } },
  },
  ai: {
    name: { it: 'Consulenza AI', en: 'AI consulting' },
    path: '/ai',
    defaults: { it: aiIt, en: aiEn },
    // The drawing of the flow has three streets on each side.
    listRules: { ...FAQ, 'flow.inputs': THREE, 'flow.results': THREE, 'integration.steps': { max: 6 } },
  },
  nis2: {
    name: { it: 'Verifica NIS2', en: 'NIS2 check' },
    path: '/nis2',
    defaults: { it: nis2It, en: nis2En },
    listRules: FAQ,
  },
  'email-check': {
    name: { it: 'Verifica email', en: 'Email check' },
    path: '/email-check',
    defaults: { it: emailCheckIt, en: emailCheckEn },
    listRules: FAQ,
  },
  about: { name: { it: 'Chi siamo', en: 'About us' }, path: '/about', defaults: { it: aboutIt, en: aboutEn } },
  partnership: {
    name: { it: 'Partnership', en: 'Partnership' },
    path: '/partnership',
    defaults: { it: partnershipIt, en: partnershipEn },
  },
  certifications: {
    name: { it: 'Certificazioni', en: 'Certifications' },
    path: '/certifications',
    defaults: { it: certificationsIt, en: certificationsEn },
  },
  careers: {
    name: { it: 'Lavora con noi', en: 'Careers' },
    path: '/careers',
    defaults: { it: careersIt, en: careersEn },
    listRules: { 'process.steps': { max: 6 } },
  },
  articles: {
    name: { it: 'Indice degli articoli', en: 'Index of articles' },
    path: '/articles',
    defaults: { it: articlesIt, en: articlesEn },
  },
  privacy: {
    name: { it: 'Informativa privacy', en: 'Privacy policy' },
    path: '/privacy',
    defaults: { it: privacyIt, en: privacyEn },
    legalSince: '2025-09-01',
    requiredPlaceholders: ['leadRetention', 'applicationRetention', 'visitRetention', 'spamRetention'],
  },
  terms: {
    name: { it: 'Termini di servizio', en: 'Terms of service' },
    path: '/terms',
    defaults: { it: termsIt, en: termsEn },
    legalSince: '2025-09-01',
  },
  'cookie-policy': {
    name: { it: 'Cookie policy', en: 'Cookie policy' },
    path: '/cookie-policy',
    defaults: { it: cookiePolicyIt, en: cookiePolicyEn },
    legalSince: '2025-09-01',
    // These end with the button that changes the choices, and with the lists of what the site stores.
    listRules: { clauses: { required: ['choices', 'necessary', 'analytics'] } },
  },
  common: { name: { it: 'Parti comuni', en: 'Shared parts' }, path: null, defaults: { it: commonIt, en: commonEn } },
} satisfies Record<string, TextPage>;

export type TextPageName = keyof typeof TEXT_PAGES;
export type TextsOf<Name extends TextPageName> = (typeof TEXT_PAGES)[Name]['defaults']['it'];
export type LegalPageName = 'privacy' | 'terms' | 'cookie-policy';
