import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ROLES } from '../rules/roles';
import { id, moment } from './columns';
import { members } from './team';

export const apiTokens = pgTable('api_tokens', {
  id: id(),
  name: text().notNull(),
  memberId: uuid()
    .notNull()
    .references(() => members.id),
  /** Every role that its maker has had since making it. It may do only what all of them may. */
  roles: text({ enum: ROLES }).array().notNull(),
  readOnly: boolean().notNull(),
  lastUsedAt: moment(),
  createdAt: moment().notNull(),
});

/** Apart from the tokens so that a backup can leave them out: a restore must not revive a revoked token. */
export const apiTokenHashes = pgTable('api_token_hashes', {
  hash: text().primaryKey(),
  tokenId: uuid()
    .notNull()
    .references(() => apiTokens.id, { onDelete: 'cascade' }),
});
