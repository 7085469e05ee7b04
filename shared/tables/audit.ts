import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { AuditAction, AuditDetails } from '../rules/audit';
import { id, moment } from './columns';
import { members } from './team';

/** Who did what, when, and to which records. It outlives those records, and holds nothing of their content. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: id(),
    action: text().$type<AuditAction>().notNull(),
    /** Null for a command or a job. */
    memberId: uuid().references(() => members.id),
    /** The token that the member acted through. Its name is copied, since revoking deletes it. */
    tokenId: uuid(),
    tokenName: text(),
    recordIds: uuid().array().notNull(),
    details: jsonb().$type<AuditDetails>().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index('audit_entries_newest').on(table.createdAt, table.id)],
);
