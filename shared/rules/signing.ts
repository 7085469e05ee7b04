import { MIB } from './limits';

export const MAX_SIGNED_BYTES = 20 * MIB;

/** Room for a second signer, a countersigned copy and a mistake or two. */
export const MAX_SIGNED_COPIES = 5;

/** How long a removed copy can be brought back. */
export const REMOVED_COPY_DAYS = 30;

export const SIGNED_FORMATS = ['pdf', 'p7m'] as const;
export type SignedFormat = (typeof SIGNED_FORMATS)[number];
