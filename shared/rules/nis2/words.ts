import type { Language, Localized } from '../language';
import type { ActivityId } from './activities';
import {
  assessNis2,
  NIS2_QUESTIONS,
  type Nis2Answers,
  type Nis2Assessment,
  type Nis2Question,
  type Nis2Result,
} from './assess';
import { questionsFor } from './questions';
import { bandOf, type Figure } from './size';

export const ACTIVITY_NAMES: Record<ActivityId, Localized> = {
  energy: { it: 'Energia', en: 'Energy' },
  transport: { it: 'Aerei, treni, navi e gestione di strade', en: 'Air, rail, shipping and road operators' },
  banking: { it: 'Banche e mercati finanziari', en: 'Banks and financial markets' },
  health: { it: 'Sanità e farmaci', en: 'Health and medicines' },
  water: { it: 'Acqua potabile e acque reflue', en: 'Drinking water and waste water' },
  cloud: { it: 'Cloud e data center', en: 'Cloud and data centres' },
  'managed-it': { it: 'Servizi IT o di sicurezza gestiti', en: 'Managed IT or security services' },
  space: { it: 'Spazio', en: 'Space' },
  post: { it: 'Poste e corrieri', en: 'Post and couriers' },
  waste: { it: 'Gestione dei rifiuti', en: 'Waste management' },
  chemicals: { it: 'Chimica', en: 'Chemicals' },
  food: { it: 'Industria e ingrosso alimentare', en: 'Food industry and wholesale' },
  'medical-devices': { it: 'Fabbricazione di dispositivi medici', en: 'Making medical devices' },
  electronics: { it: 'Elettronica e apparecchi elettrici', en: 'Electronics and electrical equipment' },
  machinery: { it: 'Fabbricazione di macchinari', en: 'Making machinery' },
  vehicles: { it: 'Fabbricazione di mezzi di trasporto', en: 'Making vehicles' },
  'online-platform': { it: 'Piattaforme online', en: 'Online platforms' },
  research: { it: 'Organizzazioni di ricerca', en: 'Research organisations' },
  'dns-or-qualified-trust': { it: 'DNS o servizi fiduciari qualificati', en: 'DNS or qualified trust services' },
  telecom: { it: 'Telecomunicazioni', en: 'Telecommunications' },
  'trust-service': { it: 'Servizi fiduciari non qualificati', en: 'Non-qualified trust services' },
  registrar: { it: 'Registrazione di domini', en: 'Domain registration' },
  'public-body': { it: 'Enti e servizi pubblici', en: 'Public bodies and services' },
  other: { it: 'Altra attività', en: 'Another activity' },
};

export const RESULT_NAMES: Record<Nis2Result, Localized> = {
  essential: { it: 'Soggetto essenziale', en: 'Essential entity' },
  important: { it: 'Soggetto importante', en: 'Important entity' },
  supplier: { it: 'Fornitore di un soggetto NIS2', en: 'Supplier to a NIS2 entity' },
  out: { it: 'Fuori ambito', en: 'Out of scope' },
  unsure: { it: 'Da verificare', en: 'Needs checking' },
};

export const QUESTION_LABELS: Record<Nis2Question, Localized> = {
  activities: { it: 'Attività', en: 'Activities' },
  notified: { it: 'Avviso dell’ACN', en: 'Notice from ACN' },
  staff: { it: 'Addetti', en: 'Staff' },
  turnover: { it: 'Fatturato', en: 'Turnover' },
  balanceSheet: { it: 'Totale di bilancio', en: 'Balance sheet total' },
  groupIt: { it: 'IT per una società NIS2 del gruppo', en: 'IT for a NIS2 company in the group' },
  supplier: { it: 'Clienti soggetti alla NIS2', en: 'Customers under NIS2' },
};

const BAND_NAMES: Record<Figure, [Localized, Localized, Localized]> = {
  staff: [
    { it: 'Meno di 50', en: 'Fewer than 50' },
    { it: 'Da 50 a 249', en: '50 to 249' },
    { it: '250 o più', en: '250 or more' },
  ],
  turnover: [
    { it: 'Fino a 10 milioni di euro', en: 'Up to €10 million' },
    { it: 'Oltre 10 e fino a 50 milioni di euro', en: 'Over €10 million, up to €50 million' },
    { it: 'Oltre 50 milioni di euro', en: 'Over €50 million' },
  ],
  balanceSheet: [
    { it: 'Fino a 10 milioni di euro', en: 'Up to €10 million' },
    { it: 'Oltre 10 e fino a 43 milioni di euro', en: 'Over €10 million, up to €43 million' },
    { it: 'Oltre 43 milioni di euro', en: 'Over €43 million' },
  ],
};

const ANSWERS = {
  null: { it: 'Non lo so', en: 'I don’t know' },
  true: { it: 'Sì', en: 'Yes' },
  false: { it: 'No', en: 'No' },
  essential: { it: 'Sì, come soggetto essenziale', en: 'Yes, as an essential entity' },
  important: { it: 'Sì, come soggetto importante', en: 'Yes, as an important entity' },
};

const AT_LEAST: Localized = { it: 'almeno', en: 'at least' };

export type Nis2Answer = Exclude<Nis2Answers[Nis2Question], undefined>;

/** A figure reads as its band. */
export function answerWords(question: Nis2Question, answer: Nis2Answer, language: Language): string {
  if (Array.isArray(answer)) return answer.map((id) => ACTIVITY_NAMES[id][language]).join('; ');
  if (typeof answer === 'number') return BAND_NAMES[question as Figure][bandOf(question as Figure, answer)][language];
  return ANSWERS[`${answer}`][language];
}

export type Nis2Description = { result: string; lines: { question: Nis2Question; label: string; value: string }[] };

/** The result and the answers in words. A figure that the page never asked for is null, but is not listed as a don't-know. */
export function describeNis2(
  answers: Nis2Answers,
  language: Language,
  { result, atLeast }: Pick<Nis2Assessment, 'result' | 'atLeast'> = assessNis2(answers),
): Nis2Description {
  const floor = atLeast ? ` (${AT_LEAST[language]} ${RESULT_NAMES[atLeast][language].replace(/^./, lower)})` : '';
  const asked = questionsFor({ notified: false, groupIt: false, ...answers });
  const lines = NIS2_QUESTIONS.flatMap((question) => {
    const answer = answers[question];
    if (answer === undefined || (answer === null && !asked.includes(question))) return [];
    return { question, label: QUESTION_LABELS[question][language], value: answerWords(question, answer, language) };
  });
  return { result: RESULT_NAMES[result][language] + floor, lines };
}

const lower = (letter: string): string => letter.toLowerCase();
