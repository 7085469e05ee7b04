/** The lists that an editor keeps: the team, customers' logos and their quotations. */
export const PROOF_LISTS = ['profiles', 'logos', 'quotations'] as const;
export type ProofList = (typeof PROOF_LISTS)[number];

/** The services that have a page of their own. */
export const PROOF_SERVICES = ['soc', 'vapt', 'ai'] as const;
export type ProofService = (typeof PROOF_SERVICES)[number];

/** Where on the site they show. Each place is sent only what it draws. */
export const PROOF_PLACES = ['home', ...PROOF_SERVICES, 'about', 'booking'] as const;
export type ProofPlace = (typeof PROOF_PLACES)[number];

export const MAX_PROOF_ITEMS = 30;
