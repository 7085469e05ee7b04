import type { Settings } from '@shared/schema';
import { DEFAULT_OFFER_SETTINGS } from './default-offer-settings';

const OFFICE_HOURS = [{ from: '09:00', to: '18:00' }];
const BLANK = { it: '', en: '' };
const NO_COMMITMENT = { value: BLANK, note: BLANK };

/** Certifications and milestones are examples, which the launch checklist asks the owner to replace or confirm. */
export const DEFAULT_SETTINGS: Settings = {
  company: {
    brand: 'Bastione',
    legalName: null,
    address: null,
    vatNumber: null,
    rea: null,
    paidUpCapitalCents: null,
    soleShareholder: false,
    pec: null,
  },
  logo: { image: null, withName: true, onWhite: false },
  contacts: {
    email: 'info@example.com',
    careersEmail: 'lavoro@example.com',
    privacyEmail: 'privacy@example.com',
    securityEmail: 'security@example.com',
    phone: null,
  },
  partner: { name: null, certifiedSince: 2026 },
  pricing: { activationCents: 5000, endpointYearCents: 17_500, vatPercent: 22 },
  figures: {
    heroEndpoints: '15K+',
    monitoring: '24/7',
    accuracy: '96%',
    technologyClients: '15K+',
    technologyEndpoints: '3M+',
    partnershipClients: '500K+',
    partnershipEndpoints: '15M+',
    modules: '10+',
    deploymentMinutes: '10',
    roiMonths: '3-6',
    costReduction: '30-50%',
    productivityIncrease: '40-60%',
    certifications: '6+',
    training: '40+',
    conferences: '5+',
    updates: '100%',
  },
  certifications: {
    items: [
      {
        name: 'OSCP',
        issuer: 'OffSec',
        description: {
          it: 'Penetration test di reti e sistemi, con un esame pratico in laboratorio e un rapporto scritto.',
          en: 'Penetration testing of networks and systems, examined in a live lab with a written report.',
        },
        level: { it: 'Avanzato', en: 'Advanced' },
        category: { it: 'Sicurezza offensiva', en: 'Offensive security' },
        verificationUrl: null,
      },
      {
        name: 'CEH',
        issuer: 'EC-Council',
        description: {
          it: 'Tecniche e strumenti di attacco, dalla ricognizione all’accesso, studiati per difendersene.',
          en: 'Attack techniques and tools, from reconnaissance to access, studied in order to defend against them.',
        },
        level: { it: 'Intermedio', en: 'Intermediate' },
        category: { it: 'Sicurezza offensiva', en: 'Offensive security' },
        verificationUrl: null,
      },
      {
        name: 'CISSP',
        issuer: 'ISC2',
        description: {
          it: 'Progettazione e governo di un programma di sicurezza: rischio, architettura, identità, operazioni.',
          en: 'Designing and running a security programme: risk, architecture, identity and operations.',
        },
        level: { it: 'Avanzato', en: 'Advanced' },
        category: { it: 'Governance', en: 'Governance' },
        verificationUrl: null,
      },
      {
        name: 'ISO/IEC 27001 Lead Auditor',
        issuer: 'PECB',
        description: {
          it: 'Pianificazione e conduzione di audit sui sistemi di gestione della sicurezza delle informazioni.',
          en: 'Planning and leading audits of information security management systems.',
        },
        level: { it: 'Avanzato', en: 'Advanced' },
        category: { it: 'Governance', en: 'Governance' },
        verificationUrl: null,
      },
      {
        name: 'CySA+',
        issuer: 'CompTIA',
        description: {
          it: 'Analisi degli allarmi, gestione delle vulnerabilità e risposta agli incidenti in un SOC.',
          en: 'Alert analysis, vulnerability management and incident response in a SOC.',
        },
        level: { it: 'Intermedio', en: 'Intermediate' },
        category: { it: 'Difesa e SOC', en: 'Defence and SOC' },
        verificationUrl: null,
      },
      {
        name: 'Professional Machine Learning Engineer',
        issuer: 'Google Cloud',
        description: {
          it: 'Costruzione, messa in produzione e controllo di modelli di apprendimento automatico.',
          en: 'Building, deploying and monitoring machine learning models.',
        },
        level: { it: 'Avanzato', en: 'Advanced' },
        category: { it: 'Intelligenza artificiale', en: 'Artificial intelligence' },
        verificationUrl: null,
      },
    ],
  },
  milestones: {
    items: [
      {
        year: 2025,
        title: { it: 'La fondazione', en: 'Founded' },
        description: {
          it: 'Iniziamo dai test di sicurezza e dalla consulenza AI per le piccole e medie imprese italiane.',
          en: 'We start with security testing and AI consulting for small and medium Italian businesses.',
        },
      },
      {
        year: 2026,
        title: { it: 'Partner certificato', en: 'Certified partner' },
        description: {
          it: 'La partnership sulla piattaforma di sicurezza ci permette di offrire il SOC gestito a prezzo di listino.',
          en: 'The security platform partnership lets us offer a managed SOC at a published price.',
        },
      },
      {
        year: 2027,
        title: { it: 'Agenti AI per la sicurezza', en: 'AI agents for security' },
        description: {
          it: 'L’obiettivo: affidare agli agenti la prima lettura degli allarmi e lasciare le decisioni agli analisti.',
          en: 'The aim: agents take the first look at alerts, and analysts keep the decisions.',
        },
      },
      {
        year: 2028,
        title: { it: 'Oltre i confini', en: 'Beyond Italy' },
        description: {
          it: 'L’obiettivo: seguire i clienti nelle loro sedi europee, con gli stessi servizi e lo stesso referente.',
          en: 'The aim: follow customers to their European offices, with the same services and the same contact.',
        },
      },
    ],
  },
  commitments: {
    response: NO_COMMITMENT,
    soc: NO_COMMITMENT,
    data: NO_COMMITMENT,
    emergencyPhone: null,
    emergencyNote: BLANK,
    replyTime: BLANK,
  },
  availability: {
    weeklyHours: {
      monday: OFFICE_HOURS,
      tuesday: OFFICE_HOURS,
      wednesday: OFFICE_HOURS,
      thursday: OFFICE_HOURS,
      friday: OFFICE_HOURS,
    },
    closures: [],
    patronDay: null,
    bufferMinutes: 0,
    dailyCap: null,
    minNoticeHours: 0,
    horizonDays: 20,
    meetingLink: null,
  },
  estimates: { contactCents: 50_000, quoteCents: 250_000 },
  offers: DEFAULT_OFFER_SETTINGS,
  todo: { morningMail: true },
  retention: { applicationMonths: 12, leadMonths: 24, visitMonths: 13, spamDays: 30 },
  launch: { confirmed: [] },
};
