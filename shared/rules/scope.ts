import type { Language, Localized } from './language';

export type ScopeQuestion = {
  /** As the form asks it. */
  question: Localized;
  /** As the team reads it, beside the answer. */
  label: Localized;
  /** Takes any number of its choices, not one. */
  isMultiple?: true;
  choices: Record<string, Localized>;
};

/** Requests store these ids: reword freely, but rename and remove none. */
export const SCOPE_QUESTIONS = {
  targets: {
    question: { it: 'Che cosa mettiamo alla prova?', en: 'What should we test?' },
    label: { it: 'Da testare', en: 'To test' },
    isMultiple: true,
    choices: {
      network: { it: 'Rete e infrastruttura', en: 'Network and infrastructure' },
      webapp: { it: 'Applicazioni web e API', en: 'Web applications and APIs' },
      mobile: { it: 'App mobili', en: 'Mobile apps' },
      social: { it: 'Ingegneria sociale', en: 'Social engineering' },
    },
  },
  hosts: {
    question: { it: 'Quanti computer e server?', en: 'How many computers and servers?' },
    label: { it: 'Computer e server', en: 'Computers and servers' },
    choices: {
      'to-25': { it: 'Fino a 25', en: 'Up to 25' },
      'to-100': { it: 'Da 26 a 100', en: '26 to 100' },
      'to-250': { it: 'Da 101 a 250', en: '101 to 250' },
      more: { it: 'Più di 250', en: 'More than 250' },
    },
  },
  applications: {
    question: { it: 'Quanti siti o app?', en: 'How many sites or apps?' },
    label: { it: 'Siti e app', en: 'Sites and apps' },
    choices: {
      one: { it: 'Uno', en: 'One' },
      'to-3': { it: 'Due o tre', en: 'Two or three' },
      'to-10': { it: 'Da 4 a 10', en: '4 to 10' },
      more: { it: 'Più di 10', en: 'More than 10' },
    },
  },
  purpose: {
    question: { it: 'Perché ti serve?', en: 'Why do you need it?' },
    label: { it: 'Motivo del test', en: 'Reason for the test' },
    choices: {
      customer: { it: 'Lo chiede un cliente', en: 'A customer asks for it' },
      compliance: { it: 'NIS2, ISO 27001 o altre norme', en: 'NIS2, ISO 27001 or other rules' },
      insurance: { it: 'Lo chiede l’assicurazione', en: 'Our insurer asks for it' },
      launch: { it: 'Prima di un lancio', en: 'Ahead of a launch' },
      incident: { it: 'Dopo un incidente', en: 'After an incident' },
      routine: { it: 'Per un controllo generale', en: 'For a general check' },
    },
  },
  processes: {
    question: { it: 'Quale lavoro vuoi affidare a un agente?', en: 'Which work should an agent take on?' },
    label: { it: 'Processo', en: 'Process' },
    isMultiple: true,
    choices: {
      customer: { it: 'Assistenza clienti', en: 'Customer service' },
      operations: { it: 'Ordini e documenti', en: 'Orders and documents' },
      analytics: { it: 'Analisi dei dati', en: 'Data analysis' },
      security: { it: 'Allarmi di sicurezza', en: 'Security alerts' },
    },
  },
  systems: {
    question: { it: 'Con quali programmi deve lavorare?', en: 'Which systems must it work with?' },
    label: { it: 'Programmi', en: 'Systems' },
    isMultiple: true,
    choices: {
      mail: { it: 'Posta e PEC', en: 'Mail and PEC' },
      erp: { it: 'Gestionale', en: 'ERP or accounts' },
      crm: { it: 'CRM o ticket', en: 'CRM or help desk' },
      files: { it: 'Excel e cartelle', en: 'Excel and folders' },
    },
  },
  volume: {
    question: { it: 'Quante pratiche al mese?', en: 'How many cases a month?' },
    label: { it: 'Pratiche al mese', en: 'Cases a month' },
    choices: {
      'to-100': { it: 'Fino a 100', en: 'Up to 100' },
      'to-1000': { it: 'Da 101 a 1.000', en: '101 to 1,000' },
      'to-10000': { it: 'Da 1.001 a 10.000', en: '1,001 to 10,000' },
      more: { it: 'Più di 10.000', en: 'More than 10,000' },
    },
  },
  effort: {
    question: { it: 'Quante ore a settimana, oggi?', en: 'How many hours a week, today?' },
    label: { it: 'Ore a settimana', en: 'Hours a week' },
    choices: {
      'to-5': { it: 'Fino a 5', en: 'Up to 5' },
      'to-20': { it: 'Da 6 a 20', en: '6 to 20' },
      'to-40': { it: 'Da 21 a 40', en: '21 to 40' },
      more: { it: 'Più di 40', en: 'More than 40' },
    },
  },
  timing: {
    question: { it: 'Entro quando?', en: 'By when?' },
    label: { it: 'Tempi', en: 'Timing' },
    choices: {
      urgent: { it: 'Il prima possibile', en: 'As soon as possible' },
      month: { it: 'Entro un mese', en: 'Within a month' },
      quarter: { it: 'Entro tre mesi', en: 'Within three months' },
      open: { it: 'Nessuna scadenza', en: 'No deadline' },
    },
  },
} as const satisfies Record<string, ScopeQuestion>;

type Questions = typeof SCOPE_QUESTIONS;
export type ScopeQuestionId = keyof Questions;
export type ScopeChoice<Id extends ScopeQuestionId> = keyof Questions[Id]['choices'] & string;

export const SCOPE_QUESTION_IDS = Object.keys(SCOPE_QUESTIONS) as ScopeQuestionId[];

/** What each service's form asks, in order. */
export const SCOPE_FORMS = {
  vapt: ['targets', 'hosts', 'applications', 'purpose', 'timing'],
  ai: ['processes', 'systems', 'volume', 'effort', 'timing'],
} as const satisfies Record<string, ScopeQuestionId[]>;

export type ScopedService = keyof typeof SCOPE_FORMS;

/** What a visitor said of the work that they want. A question that they skipped is absent. */
export type Scope = {
  [Id in ScopeQuestionId]?: Questions[Id] extends { isMultiple: true } ? ScopeChoice<Id>[] : ScopeChoice<Id>;
};

export const scopeQuestion = (id: ScopeQuestionId): ScopeQuestion => SCOPE_QUESTIONS[id];

/** The answer to one question in words, or '' if there is none. */
function scopeAnswer(scope: Scope | null, id: ScopeQuestionId, language: Language): string {
  const chosen: unknown[] = [scope?.[id]].flat();
  return Object.entries(scopeQuestion(id).choices)
    .filter(([choice]) => chosen.includes(choice))
    .map(([, words]) => words[language])
    .join(', ');
}

/** One line for each question that was answered. */
export function describeScope(scope: Scope | null, language: Language): { label: string; value: string }[] {
  return SCOPE_QUESTION_IDS.map((id) => ({
    label: SCOPE_QUESTIONS[id].label[language],
    value: scopeAnswer(scope, id, language),
  })).filter(({ value }) => value);
}

/** The same as plain text, for a cell or a copy of someone's data. */
export function scopeInWords(scope: Scope | null, language: Language): string {
  return describeScope(scope, language)
    .map(({ label, value }) => `${label}: ${value}`)
    .join('\n');
}

export const SCOPE_TITLE: Localized = { it: 'Perimetro', en: 'Scope' };
