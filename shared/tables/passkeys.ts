import { bigint, boolean, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { bytes, id, moment } from './columns';
import { members } from './team';

/** Public keys only: the private ones never leave the members' devices. */
export const passkeys = pgTable(
  'passkeys',
  {
    id: id(),
    memberId: uuid()
      .notNull()
      .references(() => members.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    /** The host name that it was made for (WebAuthn's relying party id). It works on no other. */
    domain: text().notNull(),
    credentialId: text().notNull().unique(),
    publicKey: bytes().notNull(),
    /** The authenticator's count of its signatures. One that goes back gives away a cloned key. */
    counter: bigint({ mode: 'number' }).notNull(),
    createdAt: moment().notNull(),
    lastUsedAt: moment(),
  },
  (table) => [index('passkeys_member').on(table.memberId)],
);

/** Challenges that wait for an authenticator's answer, which any app process may receive. */
export const passkeyChallenges = pgTable('passkey_challenges', {
  challenge: text().primaryKey(),
  /** Who is enrolling. Null for a sign-in. */
  memberId: uuid().references(() => members.id, { onDelete: 'cascade' }),
  expiresAt: moment().notNull(),
});

/** Has its one row while an owner requires passkeys. */
export const passkeyRequirement = pgTable('passkey_requirement', {
  required: boolean().primaryKey(),
});
