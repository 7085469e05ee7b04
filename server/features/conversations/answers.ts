import { PERSONAL_MAIL } from '@shared/rules/messages';
import { messages, REQUEST_TABLES } from '@shared/schema';
import { and, eq, lt, lte, not, type SQL, sql } from 'drizzle-orm';
import { applyChanges, lockRequest } from '../../intake/triage';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { wholeSecond } from './known';
import { checkReach, isOf, lockOwner, type Owner, ownerOf } from './owner';

/** The ids of replies from a mail program that came back from the person whom they were for. */
export const BOUNCED_REPLIES: SQL = sql`array(
  select id from messages as bounced
  where bounces <> '[]' and bounces @> jsonb_build_array(jsonb_build_object('address', bounced.address)))`;

/** A reply that never arrived answered nobody. */
const LOST_REPLIES = sql`(${BOUNCED_REPLIES} ||
  array(select id from outbox where status in ('failed', 'dropped') and kind = ${PERSONAL_MAIL}))`;

const HAS_LATER_REPLY = sql`exists (
  select from messages as later
  where (later.person_id = messages.person_id or later.application_id = messages.application_id)
    and later.direction = 'out' and later.kind <> 'auto_reply' and later.sent_at >= messages.answered_at
    and (later."to" || later.cc) ? later.address and coalesce(later.mail_id, later.id) <> all(${LOST_REPLIES}))`;

/** Over a row of `messages`. */
export const isUnanswered: SQL = sql`(needs_answer and dismissed_at is null
  and (answered_at is null or (answer_mail_id = any(${LOST_REPLIES}) and not ${HAS_LATER_REPLY})))`;

/**
 * The ids of failed replies to a form, while nothing has been written since. The request counts as answered and no
 * message of theirs waits, so without these the conversation would leave Da fare.
 */
export const FAILED_FIRST_REPLIES: SQL = sql`array(
  select reply.id from (
    select sent.* from outbox join messages as sent on sent.mail_id = outbox.id
      and (sent.person_id = outbox.person_id or sent.application_id = outbox.about_id)
    where outbox.status = 'failed' and outbox.kind = ${PERSONAL_MAIL}
    union all select * from messages where id = any(${BOUNCED_REPLIES}) and kind <> 'auto_reply') as reply
  where reply.dismissed_at is null and not exists (
    select from messages as other
    where (other.person_id = reply.person_id or other.application_id = reply.application_id)
      and (other.answer_mail_id = coalesce(reply.mail_id, reply.id)
        or (other.kind <> 'auto_reply' and other.sent_at > reply.sent_at))))`;

/** A reply answers all that they wrote before it. */
export async function markAnswered(tx: Tx, owner: Owner, at: Date, mailId: string | null = null): Promise<void> {
  await tx
    .update(messages)
    .set({ answeredAt: at, answerMailId: mailId })
    .where(and(isOf(owner), isUnanswered, lte(messages.sentAt, at)));
}

/** A quote request goes on waiting for its offer, and an application for its outcome. */
const STEPS = [
  { area: 'sales', kind: 'contact', from: ['new', 'in_progress'], to: 'answered' },
  { area: 'sales', kind: 'quote', from: ['pending', 'reviewed'], to: 'reviewed' },
  { area: 'hiring', kind: 'application', from: ['new'], to: 'reviewed' },
] as const;

/** Moves on the requests that were waiting when a reply was written, or only the one that it names. Answers their ids. */
export async function answerRequests(
  tx: Tx,
  ctx: Context,
  owner: Owner,
  at: Date,
  requestId?: string,
): Promise<string[]> {
  const answered: string[] = [];
  for (const { kind, from, to } of STEPS.filter(({ area }) => area === owner.area)) {
    const table = REQUEST_TABLES[kind];
    const isTheirs = eq('personId' in table ? table.personId : table.id, owner.id);
    const isEarlier = lt(table.createdAt, new Date(wholeSecond(+at) + 1000));
    const isMeant = requestId ? eq(table.id, requestId) : undefined;
    const waiting = await tx
      .select({ id: table.id })
      .from(table)
      .where(and(isTheirs, isAmong(table.status, from), not(table.isSpam), isEarlier, isMeant));
    for (const { id } of waiting) {
      await applyChanges(tx, ctx, kind, await lockRequest(tx, kind, id), { status: to }, ctx.clock.now());
      answered.push(id);
    }
  }
  return answered;
}

/** Takes a message out of Da fare with those before it, or puts them back. One that came after it stays. */
export function dismissMessage(ctx: Context, id: string, isDismissed: boolean): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const [message] = await tx.select().from(messages).where(eq(messages.id, id));
    const owner = message && ownerOf(message);
    checkReach(ctx, owner);
    await lockOwner(tx, owner);
    const undone = message?.dismissedAt ? eq(messages.dismissedAt, message.dismissedAt) : sql`false`;
    const upToIt = sql`sent_at <= (select sent_at from messages where id = ${id})`;
    const isWaiting = sql`(${isUnanswered} or id = any(${FAILED_FIRST_REPLIES}))`;
    await tx
      .update(messages)
      .set({ dismissedAt: isDismissed ? ctx.clock.now() : null })
      .where(and(isOf(owner), isDismissed ? and(isWaiting, upToIt) : undone));
  });
}
