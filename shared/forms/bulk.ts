import * as z from 'zod';
import { BULK_ACTIONS, MAX_BULK_IDS } from '../rules/bulk';
import { APPLICATION_STATUSES, QUOTE_OUTCOMES, QUOTE_STATUSES } from '../rules/statuses';
import { assigneeChoice } from './assignment';
import { checkDecision, decisionFields } from './decisions';
import { expected, recordId } from './fields';
import { problem } from './issues';

export function bulkForm<const Status extends string>(statuses: readonly Status[]) {
  return z
    .object({
      action: z.enum(BULK_ACTIONS),
      ids: z.array(recordId).min(1).max(MAX_BULK_IDS),
      status: z.enum(statuses).optional(),
      assigneeId: assigneeChoice.optional(),
      /** For a change of status or assignee, by id: what the caller last read of each row. */
      expectedById: z.record(z.string(), expected(['status', 'outcome', 'appointmentDate', 'assigneeId'])).optional(),
    })
    .refine(({ action, status }) => action !== 'status' || status, {
      path: ['status'],
      ...problem({ it: 'indica quello da impostare', en: 'say which one to set' }),
    })
    .refine(({ action, assigneeId }) => action !== 'assign' || assigneeId !== undefined, {
      path: ['assigneeId'],
      ...problem({ it: 'indica a chi assegnare, oppure null', en: 'say whom to assign to, or null' }),
    });
}

// A status comes with what a single change of that kind of request may add to it.
export const quoteBulkForm = bulkForm(QUOTE_STATUSES).safeExtend({ outcome: z.enum(QUOTE_OUTCOMES).optional() });
export const applicationBulkForm = bulkForm(APPLICATION_STATUSES).safeExtend(decisionFields).superRefine(checkDecision);

export type BulkForm = z.output<ReturnType<typeof bulkForm<string>>>;

export const bulkView = z.object({
  /** Those that are as asked, counting any that already were. */
  done: z.number(),
  /** The ids of those left as they were: upcoming calls that were not deleted, and the refused. */
  kept: z.array(z.string()),
  /** Present when a change was refused, with what a single change would have answered. */
  refused: z.array(z.object({ id: z.string(), code: z.string(), message: z.string() })).optional(),
});
export type BulkResult = z.output<typeof bulkView>;
