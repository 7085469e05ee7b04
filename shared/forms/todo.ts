import * as z from 'zod';
import { TODO_GROUPS } from '../rules/todo';

const todoItemView = z.object({
  /** Of the request, offer or person that it is about. */
  id: z.string(),
  /** Where in the admin its next step is taken. */
  href: z.string(),
  name: z.string(),
  company: z.string().nullable(),
  /** When it arrived, took place or falls due. */
  at: z.date(),
  /** A call that has neither a meeting link nor a phone number. */
  isUnreachable: z.boolean(),
  /** The member whose it is. Null when it is nobody's, and absent for work that is never assigned. */
  assigneeId: z.string().nullish(),
});
export type TodoItem = z.output<typeof todoItemView>;

export const todoView = z.object({
  now: z.date(),
  /** Only those with something in them. */
  groups: z.array(z.object({ group: z.enum(TODO_GROUPS), items: z.array(todoItemView), hasMore: z.boolean() })),
  /** Held calls that would wait for an offer, had they not been dismissed. */
  dismissed: z.array(todoItemView),
  /** With `assignee=mine`: how many records need a step and are nobody's. Counting stops at 100. */
  unassigned: z.number().optional(),
});
export type Todo = z.output<typeof todoView>;

export const dismissalForm = z.object({ isDismissed: z.boolean() });
