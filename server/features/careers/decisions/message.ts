import { DAY_MS, HOUR_MS } from '@shared/rules/days';
import { bookingLabel, personalMessage, UNDO_SECONDS } from '@shared/rules/decisions';
import { type Decision, jobApplications, outbox } from '@shared/schema';
import { and, eq, gt, ne, not, sql } from 'drizzle-orm';
import type { Selection } from '../../../intake/request-routes';
import type { RequestRow } from '../../../intake/requests';
import { idsOf, isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import { advisoryLock, type Tx } from '../../../platform/database';
import { fieldError } from '../../../platform/errors';
import { type Block, button, paragraph } from '../../../platform/mail/blocks';
import { queueMail } from '../../../platform/mail/outbox';
import { readSettings } from '../../../platform/settings';
import { inviteToInterview } from '../interviews/invitations';
import { CANDIDATE_MESSAGE } from '../mails';
import { addresseeOf } from './plan';

const MESSAGE_LASTS_MS = 14 * DAY_MS;

const MISSING_TEXT = {
  it: { it: 'manca il testo in italiano, la lingua del candidato', en: 'the candidate needs a text in Italian' },
  en: { it: 'manca il testo in inglese, la lingua del candidato', en: 'the candidate needs a text in English' },
};

type Application = RequestRow<'application'>;

/** The same person's other applications in the selection. They are decided one at a time, whoever asks. */
async function othersOf(tx: Tx, { id, email }: Application, ids: string[]): Promise<Application[]> {
  if (ids.length < 2) return [];
  await advisoryLock(tx, `candidate:${email.toLowerCase()}`);
  const isTheirs = sql`lower(${jobApplications.email}) = ${email.toLowerCase()}`;
  return tx
    .select()
    .from(jobApplications)
    .where(and(isAmong(jobApplications.id, ids), ne(jobApplications.id, id), not(jobApplications.isSpam), isTheirs));
}

/** Read from the outbox, so that it also holds when a call that broke off half-way is made again. */
async function wasJustTold(tx: Tx, decided: Application[], now: Date): Promise<boolean> {
  if (decided.length === 0) return false;
  const isRecent = gt(outbox.createdAt, new Date(now.getTime() - HOUR_MS));
  const isLive = and(eq(outbox.kind, CANDIDATE_MESSAGE), ne(outbox.status, 'dropped'), isRecent);
  return (await tx.$count(outbox, and(isAmong(outbox.aboutId, idsOf(decided)), isLive))) > 0;
}

/** Writes a decision's message, if it has one, to the candidate alone and once, whatever else of theirs is selected. */
export async function tellCandidate(
  tx: Tx,
  ctx: Context,
  application: Application,
  { status, message, messages, interview, undoable }: Decision,
  { ids, expectedById }: Selection,
): Promise<void> {
  if (application.isSpam || !(message || messages?.it || messages?.en)) return;
  const { language } = application;
  const now = ctx.clock.now();
  const others = await othersOf(tx, application, ids);
  const statusRead = (other: Application): unknown => expectedById?.[other.id]?.status ?? other.status;
  // One that the caller already read with this status belongs to an earlier decision.
  const decided = others.filter((other) => other.status === status && expectedById?.[other.id]?.status !== status);
  if (await wasJustTold(tx, decided, now)) return;

  const text = messages?.[language] ?? message;
  if (!text) throw fieldError('invalid', 'messages', MISSING_TEXT[language]);
  const following = others.filter((other) => other.status !== status && statusRead(other) === other.status);
  const { subject, beforeLink, afterLink } = personalMessage(text, await addresseeOf(tx, application, following));
  const link: Block[] = interview
    ? [button(bookingLabel(interview.minutes, language), await inviteToInterview(tx, ctx, application, interview))]
    : [];
  await queueMail(tx, ctx, {
    kind: CANDIDATE_MESSAGE,
    audience: 'customer',
    to: application.email,
    replyTo: (await readSettings(tx)).contacts.careersEmail,
    language,
    subject,
    blocks: [...beforeLink.map(paragraph), ...link, ...afterLink.map(paragraph)],
    about: { kind: 'application', row: application },
    sendAt: undoable ? new Date(now.getTime() + UNDO_SECONDS * 1000) : undefined,
    expiresAt: new Date(now.getTime() + MESSAGE_LASTS_MS),
  });
}
