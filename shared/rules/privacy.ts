import { addDays, DAY_MS, type Day } from './days';
import type { Language, Localized } from './language';
import type { RequestKind } from './requests';
import { REQUESTS } from './requests';

/** `other` is a correction, a restriction or an objection, which the owner carries out and then closes. */
export const PRIVACY_KINDS = ['export', 'erasure', 'other'] as const;
export type PrivacyKind = (typeof PRIVACY_KINDS)[number];

export const PRIVACY_KIND_NAMES: Record<PrivacyKind, Localized> = {
  export: { it: 'Copia dei dati', en: 'Copy of the data' },
  erasure: { it: 'Cancellazione', en: 'Erasure' },
  other: { it: 'Rettifica o altro', en: 'Correction or other' },
};

function requestSections(area: 'sales' | 'hiring'): Record<(typeof REQUESTS)[RequestKind]['collection'], Localized> {
  const ofArea = Object.values(REQUESTS).filter((definition) => definition.area === area);
  const named = ofArea.map(({ collection, words }) => [collection, { it: words.it.inCopy[1], en: words.en.inCopy[1] }]);
  return Object.fromEntries(named);
}

/** What can be held on a person, in the order in which it is shown. */
export const SECTION_NAMES = {
  profile: { it: 'Scheda e note interne', en: 'Profile and internal notes' },
  company: { it: 'Azienda e dati di fatturazione', en: 'Company and billing details' },
  ...requestSections('sales'),
  deals: { it: 'Trattative', en: 'Deals' },
  offers: { it: 'Offerte', en: 'Offers' },
  contracts: { it: 'Contratti', en: 'Contracts' },
  ...requestSections('hiring'),
  interviews: { it: 'Colloqui', en: 'Interviews' },
  cvs: { it: 'CV', en: 'CVs' },
  opinions: { it: 'Pareri sulla candidatura', en: 'Opinions on the application' },
  offerFiles: { it: 'PDF delle offerte', en: 'PDFs of offers' },
  offerAttachments: { it: 'Allegati delle offerte', en: 'Attachments of offers' },
  signedCopies: { it: 'Copie firmate', en: 'Signed copies' },
  messages: { it: 'Corrispondenza', en: 'Correspondence' },
  messageFiles: { it: 'Allegati della corrispondenza', en: 'Attachments of correspondence' },
  mail: { it: 'Email', en: 'Emails' },
  messageDrafts: { it: 'Bozze di messaggi', en: 'Drafts of messages' },
  history: { it: 'Cronologia', en: 'History' },
  visits: { it: 'Visite collegate alle richieste', en: 'Visits linked to requests' },
  pageViews: { it: 'Pagine viste', en: 'Pages viewed' },
  account: { it: 'Account', en: 'Account' },
  sessions: { it: 'Sessioni di accesso', en: 'Sign-in sessions' },
  privacyRequests: { it: 'Richieste privacy', en: 'Privacy requests' },
} satisfies Record<string, Localized>;
export type Section = keyof typeof SECTION_NAMES;
export const SECTIONS = Object.keys(SECTION_NAMES) as [Section, ...Section[]];

/** What an export or an erasure came to. It stays in the log, so it holds numbers only. */
export type Outcome = {
  /** The person's. */
  language: Language;
  /** Records exported, or erased. */
  counts: Partial<Record<Section, number>>;
  keptOffers: number;
  cancelledCalls: number;
};

/** The same day of another month, or that month's last. */
export function addMonths(day: Day, count: number): Day {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 + count, date);
  const lastDate = Date.UTC(year, month + count, 0);
  return new Date(Math.min(sameDate, lastDate)).toISOString().slice(0, 10);
}

/** The site promises 30 days and the law one month, so the earlier holds. */
export function privacyDeadline(receivedOn: Day): Day {
  const daysInAMonth = (Date.parse(addMonths(receivedOn, 1)) - Date.parse(receivedOn)) / DAY_MS;
  return addDays(receivedOn, Math.min(30, daysInAMonth));
}

/** What a request goes by once its address is gone. */
export function privacyReference(id: string): string {
  return id.slice(0, 8).toUpperCase();
}
