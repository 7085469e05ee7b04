import { pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { VERDICTS } from '../rules/screening';
import { jobApplications } from './careers';
import { moment } from './columns';
import { members } from './team';

/** What each member thinks of a candidate. Only its author changes one. */
export const applicationOpinions = pgTable(
  'application_opinions',
  {
    applicationId: uuid()
      .notNull()
      .references(() => jobApplications.id, { onDelete: 'cascade' }),
    memberId: uuid()
      .notNull()
      .references(() => members.id),
    /** Null when there is only a note so far. */
    verdict: text({ enum: VERDICTS }),
    note: text(),
    updatedAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.applicationId, table.memberId] })],
);
