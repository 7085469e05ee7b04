import { sql } from 'drizzle-orm';
import { date, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { id, moment, searchText, timestamps } from './columns';
import { members } from './team';

/** `writtenBy` and `editedBy` are members' ids. Notes from before there was a team have neither. */
export type PersonNote = { id: string; text: string; writtenAt: string; writtenBy?: string; editedBy?: string };

const memberId = () => uuid().references(() => members.id);

/** Who looks after a lead or an application. It counts only while that member has its area. */
export const assigneeId = memberId;

/** Who last changed the team's notes on a request, and when. */
export const notesEditColumns = () => ({ notesEditedBy: memberId(), notesEditedAt: moment() });

/** One row for each address that has sent a sales request. Candidates and spam have none. */
export const people = pgTable(
  'people',
  {
    id: id(),
    email: text().notNull().unique(),
    /** Addresses that were corrected or merged into this one. Applications and spam may still carry them. */
    formerEmails: jsonb().$type<string[]>().notNull().default([]),
    /** The other addresses that they write from. Mail and requests from one of these are theirs too. */
    otherEmails: jsonb().$type<string[]>().notNull().default([]),
    firstName: text().notNull(),
    lastName: text().notNull(),
    /** The admin's own, oldest first. */
    notes: jsonb().$type<PersonNote[]>().notNull().default([]),
    /** A day in Rome. */
    followUpDate: date(),
    assigneeId: assigneeId(),
    lastActivityAt: moment().notNull().defaultNow(),
    searchText: searchText('first_name', 'last_name', 'email'),
    ...timestamps(),
  },
  (table) => [
    index('people_activity').on(table.lastActivityAt),
    index('people_assignee').on(table.assigneeId, table.id),
    index('people_follow_up').on(table.followUpDate).where(sql`follow_up_date is not null`),
    index('people_domain').on(sql`split_part(${table.email}, '@', 2)`, table.lastActivityAt),
    index('people_other_emails').using('gin', table.otherEmails),
    index('people_search').using('gin', sql`${table.searchText} gin_trgm_ops`),
  ],
);

export const personId = () => uuid().references(() => people.id, { onDelete: 'cascade' });

const HISTORY_EVENTS = [
  'received',
  'status',
  'outcome',
  'moved',
  'spam',
  'created',
  'sent',
  'resent',
  'signed',
  'corrected',
  'merged',
  'follow_up',
  'assigned',
  'deal_moved',
  'deal_dropped',
  'deal_restored',
  'interview',
] as const;

/** What happened to a request, an offer or a person, one row an event. `details` holds statuses and dates, never what a person wrote. */
export const history = pgTable(
  'history',
  {
    id: id(),
    subjectKind: text().notNull(),
    subjectId: uuid().notNull(),
    event: text({ enum: HISTORY_EVENTS }).notNull(),
    /** The member who caused it. Null for a visitor or the system. */
    memberId: memberId(),
    details: jsonb().$type<Record<string, string | number | boolean | null>>().notNull().default({}),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [index('history_subject').on(table.subjectId, table.createdAt)],
);
