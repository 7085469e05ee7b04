/** The lists that an editor keeps: the team, customers' logos and their quotations. */
export type ProofList = 'profiles' | 'customer-logos' | 'quotations';

/** The services that have a page of their own. */
export const PROOF_SERVICES = ['soc', 'vapt', 'ai'] as const;

/** Where on the site they show. Each place is sent only what it draws. */
export const PROOF_PLACES = ['home', ...PROOF_SERVICES, 'about', 'booking'] as const;
export type ProofPlace = (typeof PROOF_PLACES)[number];

export const MAX_PROOF_ITEMS = 30;

export const COMMITMENTS = ['response', 'soc', 'data'] as const;

/** A customer's logo in one tone. It is named by its picture, which never changes. */
export const logoMarkPath = <const Id extends string>(pictureId: Id): `/api/logo-marks/${Id}` =>
  `/api/logo-marks/${pictureId}`;
