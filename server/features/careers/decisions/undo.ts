import { MINUTE_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { type BulkResult, outbox, type UndoDecisionForm } from '@shared/schema';
import { and, desc, eq, gt } from 'drizzle-orm';
import { changeInBulk } from '../../../intake/bulk';
import { changeRequest } from '../../../intake/triage';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { supersedeMail } from '../../../platform/mail/outbox';
import { checkNotStale } from '../../../platform/stale-edit';
import { cancelInterview } from '../interviews/invitations';
import { CANDIDATE_MESSAGE } from '../mails';
import { bookedInterviews } from './booked';

const RECENT_MS = 10 * MINUTE_MS;

async function latestMessage(tx: Tx, id: string, since: Date): Promise<{ sentAt: Date | null } | undefined> {
  const [latest] = await tx
    .select({ sentAt: outbox.sentAt })
    .from(outbox)
    .where(and(eq(outbox.aboutId, id), eq(outbox.kind, CANDIDATE_MESSAGE), gt(outbox.createdAt, since)))
    .orderBy(desc(outbox.createdAt), desc(outbox.sentAt))
    .limit(1);
  return latest;
}

/** Withdraws a decision's mail and puts back each status, even `new`. A candidate who has been told is left as told. */
export function undoDecision(
  ctx: Context,
  { status, applications }: UndoDecisionForm,
  language: Language,
): Promise<BulkResult> {
  const previous = new Map(applications.map(({ id, previousStatus }) => [id, previousStatus]));
  return changeInBulk([...previous.keys()], language, (id) =>
    changeRequest(ctx, 'application', id, async (application, tx, now) => {
      const change = { status: previous.get(id) };
      if (application.status === change.status) return {};
      checkNotStale(application, { status });
      const since = new Date(now.getTime() - RECENT_MS);
      if (application.updatedAt <= since) {
        throw new AppError('conflict', { it: 'È passato troppo tempo.', en: 'Too much time has passed.' });
      }
      if ((await latestMessage(tx, id, since))?.sentAt) {
        throw new AppError('conflict', { it: 'Il messaggio è già partito.', en: 'The message has already left.' });
      }
      await supersedeMail(tx, id, [CANDIDATE_MESSAGE], now);
      if (status === 'interview' && !(await bookedInterviews(tx, ctx, [id])).has(id))
        await cancelInterview(tx, ctx, id);
      return change;
    }),
  );
}
