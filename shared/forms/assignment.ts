import * as z from 'zod';
import { ASSIGNEE_FILTERS } from '../rules/assignment';
import { optional, recordId, withExpected } from './fields';

/** A member's id, or null for nobody. */
export const assigneeChoice = recordId.nullable();

export const assignmentForm = withExpected(z.object({ assigneeId: assigneeChoice }));
export type AssignmentForm = z.output<typeof assignmentForm>;

export const assignmentView = z.object({ assigneeId: z.string().nullable() });
export type Assignment = z.output<typeof assignmentView>;

export const assigneeQuery = z.object({ assignee: optional(z.enum(ASSIGNEE_FILTERS)) });
