import type { Language } from '@shared/rules/language';

/** What a service may know about whoever made the call. */
export type Caller = {
  readonly language: Language;
  /** A keyed hash of the network address, which is never stored itself. */
  readonly addressHash: string;
  /** The same for the whole IPv6 /48 around that address. */
  readonly networkHash: string;
  /** The same for the same `Idempotency-Key`, route and content. Null without that header. */
  readonly fingerprint: string | null;
  /** The session in the analytics cookie, which a browser has only with consent. */
  readonly sessionId: string | null;
};

export type Upload = { name: string; content: Buffer };
