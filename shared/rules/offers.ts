import type { Day } from './days';
import type { Language } from './language';

/**
 * `withdrawn` was closed with no outcome, and `superseded` was replaced by a later revision.
 * Of the revisions of one offer, at most one is a draft and at most one is current: sent, won, lost or withdrawn.
 */
export const OFFER_STATUSES = ['draft', 'sent', 'won', 'lost', 'withdrawn', 'superseded'] as const;
export type OfferStatus = (typeof OFFER_STATUSES)[number];

export const CURRENT_OFFER_STATUSES = ['sent', 'won', 'lost', 'withdrawn'] as const satisfies OfferStatus[];
export type CurrentOfferStatus = (typeof CURRENT_OFFER_STATUSES)[number];

/** A status as people see it: a sent offer past its last day is `expired`, with no job to mark it. */
export const OFFER_STATES = ['draft', 'sent', 'expired', 'won', 'lost', 'withdrawn', 'superseded'] as const;
export type OfferState = (typeof OFFER_STATES)[number];

export const OFFER_ANSWERS = ['accepted', 'declined'] as const;
export type OfferAnswer = (typeof OFFER_ANSWERS)[number];

export const BILLINGS = ['once', 'yearly'] as const;

export type OfferLine = {
  description: string;
  details: string;
  billing: (typeof BILLINGS)[number];
  /** Up to two decimals, for half days. */
  quantity: number;
  unitCents: number;
  discountPercent: number;
  /** Its price was left blank, which unlike a price of zero stops the offer from being sent. */
  needsPrice?: boolean;
};

/** The services that have a template. */
export const OFFER_SERVICES = ['soc', 'vapt', 'ai'] as const;
export type OfferService = (typeof OFFER_SERVICES)[number];

type Item = Pick<OfferLine, 'description' | 'billing'> & { descriptionEn: string; unitCents: number | null };

export const itemName = ({ description, descriptionEn }: Item, language: Language): string =>
  (language === 'en' && descriptionEn) || description;

/** One of an item of the price list. */
export function itemLine(item: Item, language: Language): OfferLine {
  const price = item.unitCents === null ? { unitCents: 0, needsPrice: true } : { unitCents: item.unitCents };
  return {
    description: itemName(item, language),
    details: '',
    billing: item.billing,
    quantity: 1,
    ...price,
    discountPercent: 0,
  };
}

export const MAX_ATTACHMENTS = 5;
/** Of all of an offer's attachments. Encoded for mail, they stay under the 10 MB that many servers allow. */
export const MAX_ATTACHMENT_BYTES = 6 * 2 ** 20;

export const MAX_OFFER_LINES = 60;
export const MAX_OFFER_NOTE = 2000;
export const MAX_ANSWER_NAME = 200;

export function offerState({ status, validUntil }: { status: OfferStatus; validUntil: Day }, today: Day): OfferState {
  return status === 'sent' && validUntil < today ? 'expired' : status;
}

/** Where an offer's mail goes. */
export function recipientOf({ email, correctedEmail }: { email: string; correctedEmail: string | null }): string {
  return correctedEmail ?? email;
}

export function offerNumber(year: number, serial: number): string {
  return `${year}-${String(serial).padStart(3, '0')}`;
}

type Numbered = { number: string | null; revision: number };

/** "2027-004", or "2027-004 rev. 2". Null until the first revision is sent. */
export function offerReference({ number, revision }: Numbered): string | null {
  return number && revision > 1 ? `${number} rev. ${revision}` : number;
}

const NAMES = { it: { offer: 'Offerta', draft: 'Bozza di offerta' }, en: { offer: 'Offer', draft: 'Draft offer' } };

/** "Offerta 2027-004", or "Bozza di offerta" while it has no number. */
export function offerName(offer: Numbered, language: Language): string {
  return offer.number ? `${NAMES[language].offer} ${offerReference(offer)}` : NAMES[language].draft;
}

export function offerFileName(offer: Numbered & { language: Language }): string {
  return `${offerName(offer, offer.language).replace(/[ .]+/g, '-')}.pdf`;
}

type Draft = Record<'firstName' | 'lastName' | 'email' | 'title', string> & {
  lines: { description: string; unitCents: number | string; needsPrice?: boolean }[];
};

/** The dotted paths of what a draft must still be given before it can be sent. */
export function unfinishedFields(draft: Draft): string[] {
  return [
    ...(['firstName', 'lastName', 'email', 'title'] as const).filter((field) => !draft[field].trim()),
    ...(draft.lines.length === 0 ? ['lines'] : []),
    ...draft.lines.flatMap(({ description }, index) => (description.trim() ? [] : [`lines.${index}.description`])),
    ...draft.lines.flatMap(({ unitCents, needsPrice }, index) =>
      needsPrice || String(unitCents).trim() === '' ? [`lines.${index}.unitCents`] : [],
    ),
  ];
}
