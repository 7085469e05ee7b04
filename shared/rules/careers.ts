import type { Language, Localized } from './language';
import { parseEuros } from './numbers';

export const DEPARTMENTS = [
  'Cybersecurity',
  'AI & Machine Learning',
  'Technical',
  'Business Development',
  'Operations',
] as const;
export const LEVELS = ['Junior', 'Mid-level', 'Senior', 'Lead', 'Manager'] as const;
export const CONTRACT_TYPES = ['Tempo Indeterminato', 'Tempo Determinato', 'Freelance', 'Part-time'] as const;
export type ContractType = (typeof CONTRACT_TYPES)[number];

const ENGLISH_CONTRACTS: Record<string, string> = {
  'Tempo Indeterminato': 'Permanent',
  'Tempo Determinato': 'Fixed-term',
};

/** A contract type is stored under its Italian name. */
export function contractName(type: string, language: Language): string {
  return (language === 'en' && ENGLISH_CONTRACTS[type]) || type;
}

/** Only an `active` position is on the site. An `expired` one is switched on, but past its last day. */
export const POSITION_STATES = ['active', 'expired', 'inactive'] as const;
export type PositionState = (typeof POSITION_STATES)[number];

/** Years of experience, as the form offers them. */
export const EXPERIENCE_RANGES = ['0-1', '2-3', '4-5', '6-10', '10+'] as const;

export const CV_EXTENSIONS = ['.pdf', '.doc', '.docx'] as const;

/** The roles that a spontaneous application can name. */
export const SPONTANEOUS_POSITIONS = {
  'cybersecurity-analyst': { it: 'Analista di cybersecurity', en: 'Cybersecurity analyst' },
  'ai-consultant': { it: 'Consulente AI', en: 'AI consultant' },
  'penetration-tester': { it: 'Penetration tester', en: 'Penetration tester' },
  'devsecops-engineer': { it: 'DevSecOps engineer', en: 'DevSecOps engineer' },
  'soc-specialist': { it: 'Specialista SOC', en: 'SOC specialist' },
  'ai-developer': { it: 'AI developer', en: 'AI developer' },
  'security-consultant': { it: 'Consulente di sicurezza', en: 'Security consultant' },
  other: { it: 'Altro', en: 'Other' },
} satisfies Record<string, Localized>;

const ROLES = new Map<string, Localized>(Object.entries(SPONTANEOUS_POSITIONS));

/** An application's position in words: the advert's title, or the name of the role that a spontaneous one chose. */
export function positionName(position: string, language: Language): string {
  return ROLES.get(position)?.[language] ?? position;
}

type Advert = {
  contractType: ContractType;
  salaryMin?: string | null;
  salaryMax?: string | null;
  ccnl?: string | null;
};

/** An advert for an employee must give the pay and the collective agreement (D.Lgs. 96/2026, art. 5). */
export function missingPayFacts(advert: Advert): ('pay' | 'ccnl')[] {
  if (advert.contractType === 'Freelance') return [];
  const missing: ('pay' | 'ccnl')[] = [];
  if (!advert.salaryMin?.trim() && !advert.salaryMax?.trim()) missing.push('pay');
  if (!advert.ccnl?.trim()) missing.push('ccnl');
  return missing;
}

const LOWEST_ANNUAL_CENTS = 500_000;

/** An employee's plain amount that is too low for a year's pay, in cents: thousands or a month were probably meant. */
export function implausiblePay({ contractType, salaryMin, salaryMax }: Advert): number | null {
  if (contractType === 'Freelance') return null;
  const amounts = [salaryMin, salaryMax].map((text) => parseEuros(text ?? ''));
  return amounts.find((cents) => cents !== null && cents < LOWEST_ANNUAL_CENTS) ?? null;
}
