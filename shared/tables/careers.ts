import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import type * as z from 'zod';
import { CONTRACT_TYPES, DEPARTMENTS, LEVELS } from '../rules/careers';
import { APPLICATION_STATUSES } from '../rules/statuses';
import {
  bytes,
  id,
  moment,
  requestColumns,
  requestIndexes,
  requestSearchText,
  searchText,
  timestamps,
} from './columns';
import { assigneeId, notesEditColumns } from './people';

export const jobPositions = pgTable('job_positions', {
  id: id(),
  /** The last part of the position's address. It is set once, so that links outlive a change of title. */
  slug: text().notNull().unique(),
  title: text().notNull(),
  department: text({ enum: DEPARTMENTS }).notNull(),
  level: text({ enum: LEVELS }).notNull(),
  contractType: text({ enum: CONTRACT_TYPES }).notNull(),
  location: text().notNull(),
  salaryMin: text(),
  salaryMax: text(),
  ccnl: text(),
  description: text().notNull(),
  requirements: text().array().notNull(),
  benefits: text().array(),
  titleEn: text(),
  descriptionEn: text(),
  requirementsEn: text().array(),
  benefitsEn: text().array(),
  isActive: boolean().notNull().default(true),
  publishDate: moment().notNull().defaultNow(),
  expiryDate: moment(),
  searchText: searchText('title', 'title_en', 'department', 'location'),
  ...timestamps(),
});

export const jobApplications = pgTable(
  'job_applications',
  {
    ...requestColumns(),
    jobPositionId: uuid().references(() => jobPositions.id, { onDelete: 'set null' }),
    /** The position's title when the application arrived, or the role that a spontaneous one names. */
    position: text().notNull(),
    /** The position had been closed or deleted by the time the application arrived. */
    positionClosed: boolean().notNull().default(false),
    experience: text(),
    coverLetter: text(),
    cvFileName: text().notNull(),
    cvFileSize: integer().notNull(),
    status: text({ enum: APPLICATION_STATUSES }).notNull().default('new'),
    notes: text(),
    ...notesEditColumns(),
    assigneeId: assigneeId(),
    searchText: requestSearchText('"position"', 'cover_letter'),
  },
  (table) => [
    ...requestIndexes('job_applications', table, APPLICATION_STATUSES),
    index('job_applications_assignee').on(table.assigneeId, table.createdAt, table.id),
    index('job_applications_position').on(table.jobPositionId),
    index('job_applications_waiting').on(table.createdAt).where(sql`status in ('new', 'reviewed') and not is_spam`),
  ],
);

/** Apart from the applications, so that listing them never reads a file. */
export const cvFiles = pgTable('cv_files', {
  applicationId: uuid()
    .primaryKey()
    .references(() => jobApplications.id, { onDelete: 'cascade' }),
  contentType: text().notNull(),
  content: bytes().notNull(),
});

export const positionView = createSelectSchema(jobPositions).omit({ searchText: true });
export type Position = z.output<typeof positionView>;

export const applicationView = createSelectSchema(jobApplications).omit({ searchText: true, assigneeId: true });
export type Application = z.output<typeof applicationView>;
