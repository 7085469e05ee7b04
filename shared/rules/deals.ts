import type { Localized } from './language';

export const OPEN_STAGES = ['new', 'qualified', 'offered'] as const;
export type OpenStage = (typeof OPEN_STAGES)[number];

export const DEAL_STAGES = [...OPEN_STAGES, 'won', 'lost'] as const;
export type DealStage = (typeof DEAL_STAGES)[number];

export const isOpenStage = (stage: DealStage): stage is OpenStage => stage !== 'won' && stage !== 'lost';

/** The share of an open deal's value, in per cent, that counts towards the weighted pipeline. */
export const STAGE_WEIGHTS: Record<OpenStage, number> = { new: 10, qualified: 30, offered: 60 };

export const STAGE_NAMES: Record<DealStage, Localized> = {
  new: { it: 'Nuova', en: 'New' },
  qualified: { it: 'Qualificata', en: 'Qualified' },
  offered: { it: 'Offerta inviata', en: 'Offer sent' },
  won: { it: 'Vinta', en: 'Won' },
  lost: { it: 'Persa', en: 'Lost' },
};

/** What the list can be filtered by. Dormant and dropped deals are in no stage's list. */
export const DEAL_STATUSES = [...DEAL_STAGES, 'open', 'closed', 'dormant', 'dropped'] as const;
export type DealStatus = (typeof DEAL_STATUSES)[number];

export const LOST_REASONS = ['price', 'competitor', 'no_budget', 'timing', 'no_answer', 'other'] as const;
export type LostReason = (typeof LOST_REASONS)[number];

export const LOST_REASON_NAMES: Record<LostReason, Localized> = {
  price: { it: 'Prezzo', en: 'Price' },
  competitor: { it: 'Ha scelto un concorrente', en: 'Chose a competitor' },
  no_budget: { it: 'Nessun budget', en: 'No budget' },
  timing: { it: 'Non è il momento', en: 'Not the right time' },
  no_answer: { it: 'Nessuna risposta', en: 'No answer' },
  other: { it: 'Altro', en: 'Other' },
};

export const DEAL_LINK_KINDS = ['contact', 'quote', 'appointment', 'offer'] as const;
export type DealLinkKind = (typeof DEAL_LINK_KINDS)[number];

export const BOARD_CARDS = 30;
export const BOARD_CLOSED_DAYS = 30;
export const MAX_NEXT_STEP = 200;
export const MAX_LOST_NOTE = 1000;
export const MAX_DEAL_CENTS = 100_000_000_00;
