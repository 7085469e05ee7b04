import * as z from 'zod';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '../rules/limits';
import { MAX_CC, MAX_MESSAGE_FILES, MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from '../rules/messages';
import { count, email, line, optional, paragraphs, recordId } from './fields';

export const messagesQuery = z.object({
  cursor: optional(line(200)),
  limit: count(1, MAX_PAGE_SIZE).default(PAGE_SIZE),
});

/** The member's signature is added below `text`. */
export const messageForm = z.object({
  subject: line(MAX_SUBJECT_LENGTH).min(1),
  text: paragraphs(MAX_MESSAGE_LENGTH).min(1),
  /** One of their addresses. By default the one that they last wrote from. */
  to: email.optional(),
  cc: z.array(email).max(MAX_CC).default([]),
  /** The ids of files that were uploaded for this conversation. */
  attachments: z.array(recordId).max(MAX_MESSAGE_FILES).default([]),
  /** The request that it answers. Without one it answers all that are waiting. */
  requestId: recordId.optional(),
  /** The first row of the list as the writer saw it, or null for an empty list. Anything newer refuses the message. */
  lastSeenId: recordId.nullish(),
});
export type MessageForm = z.output<typeof messageForm>;

export const messageDismissalForm = z.object({ isDismissed: z.boolean().default(true) });
