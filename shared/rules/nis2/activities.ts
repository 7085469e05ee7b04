import type { Size } from './size';

/** The day on which these rules were last compared with D.Lgs. 138/2024. Every result carries it. */
export const RULES_DATE = '2026-12-01';

/** What an activity alone makes of a firm. */
export type Standing = 'essential' | 'important' | 'out' | 'unsure';

/** The standing of each class of activity by size, and the articles that say so. */
export const CLASSES = {
  'annex-1': { small: 'out', medium: 'important', large: 'essential', article: '3(2), 6(1)a' },
  'annex-2': { small: 'out', medium: 'important', large: 'important', article: '3(2), 6(3)' },
  'dns-or-qualified-trust': { small: 'essential', medium: 'essential', large: 'essential', article: '3(5), 6(1)d' },
  telecom: { small: 'important', medium: 'essential', large: 'essential', article: '3(5)b, 6(1)c' },
  'trust-service': { small: 'important', medium: 'important', large: 'essential', article: '3(5)c' },
  registrar: { small: 'important', medium: 'important', large: 'important', article: '3(5)e' },
  'public-body': { small: 'unsure', medium: 'unsure', large: 'unsure', article: '3(6), 3(8)' },
  other: { small: 'out', medium: 'out', large: 'out', article: '3(1)' },
} as const satisfies Record<string, Record<Size, Standing> & { article: string }>;

export const ACTIVITY_CLASSES = {
  energy: 'annex-1',
  transport: 'annex-1',
  banking: 'annex-1',
  health: 'annex-1',
  water: 'annex-1',
  cloud: 'annex-1',
  'managed-it': 'annex-1',
  space: 'annex-1',
  post: 'annex-2',
  waste: 'annex-2',
  chemicals: 'annex-2',
  food: 'annex-2',
  'medical-devices': 'annex-2',
  electronics: 'annex-2',
  machinery: 'annex-2',
  vehicles: 'annex-2',
  'online-platform': 'annex-2',
  research: 'annex-2',
  'dns-or-qualified-trust': 'dns-or-qualified-trust',
  telecom: 'telecom',
  'trust-service': 'trust-service',
  registrar: 'registrar',
  'public-body': 'public-body',
  other: 'other',
} as const satisfies Record<string, keyof typeof CLASSES>;

export type ActivityId = keyof typeof ACTIVITY_CLASSES;

export const ACTIVITY_IDS = Object.keys(ACTIVITY_CLASSES) as [ActivityId, ...ActivityId[]];

/** The known activities among `ids`, once each and in the order of the list. */
export const knownActivities = (ids: string[]): ActivityId[] => ACTIVITY_IDS.filter((id) => ids.includes(id));
