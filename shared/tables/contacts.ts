import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import type * as z from 'zod';
import { checksView } from '../forms/checks';
import { scopeView } from '../forms/scope';
import type { Scope } from '../rules/scope';
import { SERVICES } from '../rules/services';
import { CONTACT_STATUSES } from '../rules/statuses';
import { checkColumns } from './checks';
import { moment, requestColumns, requestIndexes, requestSearchText } from './columns';
import { notesEditColumns, personId } from './people';

export const contactRequests = pgTable(
  'contact_requests',
  {
    ...requestColumns(),
    personId: personId(),
    company: text(),
    service: text({ enum: SERVICES }).notNull(),
    message: text(),
    scope: jsonb().$type<Scope>(),
    /** The scope's answers in words, for the search. */
    scopeWords: text(),
    status: text({ enum: CONTACT_STATUSES }).notNull().default('new'),
    notes: text(),
    /** Set on a lead from a spreadsheet, which waits for no answer and whose retention runs from this day. */
    importedAt: moment(),
    /** A hash of the row as it was imported, so that correcting the contact doesn't let the row in again. */
    importKey: text().unique(),
    /** The campaign page that it was sent from. No foreign key, since the request goes on naming a deleted page. */
    campaignId: uuid(),
    /** That page's title at the time. */
    campaignTitle: text(),
    /** Opens the PDF that the page offered. */
    documentToken: text().unique(),
    ...checkColumns(),
    ...notesEditColumns(),
    searchText: requestSearchText('company', 'message', 'campaign_title', 'scope_words', 'checks_words'),
  },
  (table) => [
    ...requestIndexes('contact_requests', table, CONTACT_STATUSES),
    index('contact_requests_person').on(table.personId),
    index('contact_requests_campaign').on(table.campaignId, table.createdAt).where(sql`campaign_id is not null`),
    index('contact_requests_imported')
      .on(table.createdAt, table.id)
      .where(sql`imported_at is not null and not is_spam`),
    index('contact_requests_waiting')
      .on(table.createdAt)
      .where(sql`status in ('new', 'in_progress') and not is_spam and imported_at is null`),
  ],
);

export const contactView = createSelectSchema(contactRequests, {
  scope: scopeView.nullable(),
  checks: checksView.nullable(),
}).omit({
  searchText: true,
  checksWords: true,
  scopeWords: true,
  importKey: true,
  documentToken: true,
});
export type Contact = z.output<typeof contactView>;
