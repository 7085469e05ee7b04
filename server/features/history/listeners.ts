import { type InterviewStep, stepBetween } from '@shared/rules/interviews';
import { history } from '@shared/schema';
import type { RequestRow } from '../../intake/requests';
import { memberOf } from '../../platform/actor';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import type { Listeners } from '../../platform/events';

type Entry = typeof history.$inferSelect;

/** A change of one of these columns of a request is history, under this name. */
const RECORDED_COLUMNS = { status: 'status', outcome: 'outcome', appointmentDate: 'moved', isSpam: 'spam' } as const;

async function record(
  tx: Tx,
  ctx: Context,
  [subjectKind, subjectId]: [string, string],
  event: Entry['event'],
  createdAt: Date,
  details: Entry['details'] = {},
): Promise<void> {
  await tx
    .insert(history)
    .values({ subjectKind, subjectId, event, details, createdAt, memberId: memberOf(ctx.actor)?.id });
}

function recordedValue(row: RequestRow, column: string): string | boolean | null {
  const value = Reflect.get(row, column) ?? null;
  return value instanceof Date ? value.toISOString() : value;
}

export const historyListeners: Listeners = {
  'request.received': (tx, ctx, { kind, request, source, at }) =>
    record(tx, ctx, [kind, request.id], 'received', at, source === 'form' ? {} : { source }),
  async 'request.changed'(tx, ctx, { kind, request, before, at }): Promise<void> {
    for (const [column, event] of Object.entries(RECORDED_COLUMNS)) {
      const [from, to] = [recordedValue(before, column), recordedValue(request, column)];
      if (from !== to) await record(tx, ctx, [kind, request.id], event, at, { from, to });
    }
  },
  'offer.created': (tx, ctx, { offer, at }) => record(tx, ctx, ['offer', offer.id], 'created', at),
  'offer.sent': (tx, ctx, { offer, at }) => record(tx, ctx, ['offer', offer.id], 'sent', at),
  'offer.resent': (tx, ctx, { offer, at }) => record(tx, ctx, ['offer', offer.id], 'resent', at),
  'offer.signed': (tx, ctx, { offer, at }) => record(tx, ctx, ['offer', offer.id], 'signed', at),
  'offer.moved': (tx, ctx, { offer, status, by, at }) =>
    record(tx, ctx, ['offer', offer.id], 'status', at, { from: offer.status, to: status, by }),
  // On the person, so that they are merged and erased with them while a won deal stays.
  'deal.moved': (tx, ctx, { deal: { personId, service, stage }, before, at }) =>
    personId && record(tx, ctx, ['person', personId], 'deal_moved', at, { service, from: before.stage, to: stage }),
  'deal.dropped': (tx, ctx, { deal: { personId, service, droppedAt }, at }) =>
    personId && record(tx, ctx, ['person', personId], droppedAt ? 'deal_dropped' : 'deal_restored', at, { service }),
  'deal.assigned': (tx, ctx, { deal: { personId, service, assigneeId }, from, at }) =>
    personId && record(tx, ctx, ['person', personId], 'assigned', at, { service, from, to: assigneeId }),
  async 'interview.changed'(tx, ctx, { interview, before, at }): Promise<void> {
    const step = stepBetween(before, interview);
    if (!step) return;
    const startsAt = interview.status === 'scheduled' ? (interview.startsAt?.toISOString() ?? null) : null;
    const details: InterviewStep = { step, isByCandidate: ctx.actor.type === 'visitor', startsAt };
    await record(tx, ctx, ['application', interview.applicationId], 'interview', at, details);
  },
  'person.corrected': (tx, ctx, { personId, isMerge, isRenamed, isReaddressed, formerId, at }) =>
    record(tx, ctx, ['person', personId], isMerge ? 'merged' : 'corrected', at, {
      isRenamed,
      isReaddressed,
      ...(formerId && { formerId }),
    }),
  'person.follow_up_set': (tx, ctx, { personId, from, to, at }) =>
    record(tx, ctx, ['person', personId], 'follow_up', at, { from, to }),
  'work.assigned': (tx, ctx, { kind, id, from, to, at }) => record(tx, ctx, [kind, id], 'assigned', at, { from, to }),
  'records.deleted': (tx, _ctx, { ids }) => tx.delete(history).where(isAmong(history.subjectId, ids)),
};
