import { SETUP_REASONS } from '@shared/rules/mail';
import { type Mail, type MailBounce, outbox } from '@shared/schema';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { latestPlausible } from '../clock';
import type { Context } from '../context';
import { advisoryLock, type Queryable, type Tx, transaction } from '../database';
import type { Job } from '../jobs/job';
import { addBounces } from './changes';
import type { Failure } from './failure';
import { composeMessage, SECRET_LINK } from './message';
import { DELIVER_MAIL, dropMail, isUrgent, isWaiting, scheduleDelivery } from './outbox';
import { currentPause, isSetupInDoubt, joinPause, liftPause, nextPauseEnd, type Pause } from './pause';
import { sendOverSmtp } from './smtp';
import { dropMailOfFormerReaders, readdressStaffMail } from './staff';

const RETRY_SECONDS = [5, 10, 20, 40, 60, 120];
const LONGEST_RETRY_SECONDS = 300;
/** About three and a half days, which outlasts a weekend. */
const MAX_ATTEMPTS = 1000;

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

async function recordSent(tx: Tx, { clock, log }: Context, mail: Mail): Promise<void> {
  const now = clock.now();
  const sent = { status: 'sent', reason: null, serverReply: null, pausedUntil: null, sentAt: now } as const;
  await tx
    .update(outbox)
    .set({ ...sent, attempts: mail.attempts + 1, updatedAt: now })
    .where(eq(outbox.id, mail.id));
  await liftPause(tx, now);
  log.info({ mail: mail.id, kind: mail.kind }, 'mail sent');
}

async function recordFailure(tx: Tx, { clock, log }: Context, mail: Mail, failure: Failure): Promise<void> {
  const now = clock.now();
  const { reason } = failure;
  const attempts = mail.attempts + 1;
  const pausedUntil = SETUP_REASONS.includes(reason) ? await nextPauseEnd(tx, now) : null;
  // A pause's reply is shown on other people's messages too.
  const serverReply = pausedUntil
    ? (failure.serverReply?.replaceAll(mail.recipient, '…') ?? null)
    : failure.serverReply;
  const status = !pausedUntil && (reason === 'refused' || attempts >= MAX_ATTEMPTS) ? 'failed' : 'waiting';
  await tx
    .update(outbox)
    .set({ reason, serverReply, status, attempts, pausedUntil, updatedAt: now })
    .where(and(eq(outbox.id, mail.id), isWaiting));
  // After a pause another message goes first, in case this one was to blame after all.
  const seconds = pausedUntil ? 1 : (RETRY_SECONDS[mail.attempts] ?? LONGEST_RETRY_SECONDS);
  if (status === 'waiting') await scheduleDelivery(tx, mail, new Date(+(pausedUntil ?? now) + seconds * 1000));
  log.warn({ mail: mail.id, kind: mail.kind, reason, attempts, status }, 'mail not sent');
}

/** Urgent mail gets its first try even in a pause, since the fault may have been mended. */
async function pauseFor(db: Queryable, mail: Mail, now: Date): Promise<Pause | undefined> {
  return isUrgent(mail) && mail.attempts === 0 ? undefined : currentPause(db, now);
}

const deliverMail: Job<{ id: string }> = {
  name: DELIVER_MAIL,
  async run(ctx, { id }, signal) {
    const server = ctx.config.mail;
    const isDue = and(eq(outbox.id, id), isWaiting);
    await readdressStaffMail(ctx, isDue);
    await dropMailOfFormerReaders(ctx.db, ctx, isDue);
    const [queued] = await ctx.db.select().from(outbox).where(isDue);
    if (!server || !queued) return;
    const makeLink = ctx.features.map(({ secretLinks }) => secretLinks?.[queued.kind]).find(Boolean);
    const now = ctx.clock.now();
    if (queued.expiresAt && queued.expiresAt <= now) return dropMail(ctx.db, isDue, 'expired', now);
    const link = makeLink ? await makeLink(ctx, id) : SECRET_LINK;
    if (!link) return dropMail(ctx.db, isDue, 'superseded', now);
    const message = await composeMessage(ctx, queued, server.from, link);

    return transaction(ctx.db, async (tx) => {
      // The locks below are held as long as the mail server takes to answer.
      await tx.execute(sql`set local lock_timeout = 0`);
      // Only one job at a time sends a message. The row isn't locked, so no request ever waits for the mail server.
      await advisoryLock(tx, `mail:${id}`);
      // One message finds out whether a fault is still there, while the others wait for its result.
      if (await isSetupInDoubt(tx)) await advisoryLock(tx, 'mail-setup');
      const [mail] = await tx.select().from(outbox).where(isDue);
      if (!mail) return;
      // The address can be corrected after the message was composed, and again while the mail server answers.
      if (mail.recipient !== queued.recipient) return scheduleDelivery(tx, mail);
      const pause = await pauseFor(tx, mail, ctx.clock.now());
      if (pause) return joinPause(tx, mail, pause, ctx.clock.now());
      const refused: MailBounce[] = [];
      const noteRefusal = (address: string, reply: string): void =>
        void refused.push({ address, reply, at: now.toISOString(), report: '', isCleared: false });
      const failure = await untilAborted(sendOverSmtp(ctx.config, server.smtpUrl, message, noteRefusal), signal);
      const [latest] = await tx.select({ recipient: outbox.recipient }).from(outbox).where(isDue).for('no key update');
      if (latest && latest.recipient !== mail.recipient) return scheduleDelivery(tx, mail);
      if (refused.length > 0) await addBounces(tx, mail, refused, now);
      if (!failure) return recordSent(tx, ctx, mail);
      // A filter's refusal can quote the link that it disliked.
      await recordFailure(tx, ctx, mail, makeLink ? { ...failure, serverReply: null } : failure);
    });
  },
};

/** A start may bring another admin, a mail server or a corrected one, so everything that waits is tried at once. */
const resumeMail: Job = {
  name: 'resume-mail',
  atStart: true,
  async run(ctx) {
    const { db, config, clock } = ctx;
    await readdressStaffMail(ctx);
    if (!config.mail) return;
    await liftPause(db, clock.now());
    const { id, kind } = outbox;
    const waiting = await db.select({ id, kind }).from(outbox).where(isWaiting).orderBy(outbox.createdAt);
    for (const mail of waiting) await scheduleDelivery(db, mail);
  },
};

/** Queues again the mail that expired only by a clock that ran ahead. */
function restoreWronglyExpired({ db, clock }: Context): Promise<void> {
  const now = clock.now();
  const { id, kind, status, reason, expiresAt, updatedAt } = outbox;
  const wasDroppedAhead = and(eq(status, 'dropped'), eq(reason, 'expired'), gt(updatedAt, latestPlausible(now)));
  return transaction(db, async (tx) => {
    const restored = await tx
      .update(outbox)
      .set({ status: 'waiting', reason: null, updatedAt: now })
      .where(and(wasDroppedAhead, gt(expiresAt, now)))
      .returning({ id, kind });
    for (const mail of restored) await scheduleDelivery(tx, mail);
  });
}

/** Like every recurring job, it also runs as soon as such a clock is corrected. */
const restoreMail: Job = { name: 'restore-mail', schedule: { dailyAt: '03:00' }, run: restoreWronglyExpired };

const expireMail: Job = {
  name: 'expire-mail',
  schedule: { everyMinutes: 5 },
  deletesByDate: true,
  run: ({ db, clock }) => dropMail(db, lte(outbox.expiresAt, clock.now()), 'expired', clock.now()),
};

export const MAIL_JOBS: Job[] = [deliverMail, resumeMail, restoreMail, expireMail];
