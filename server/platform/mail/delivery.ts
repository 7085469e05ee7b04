import { type Mail, outbox } from '@shared/schema';
import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../context';
import { type Tx, takeTurn } from '../database';
import type { Job } from '../jobs/job';
import { composeMessage, SECRET_LINK, type SecretLinks } from './message';
import { DELIVER_MAIL, dropMail, scheduleDelivery } from './outbox';
import { type Failure, sendOverSmtp } from './smtp';

const RETRY_SECONDS = [5, 10, 20, 40, 60, 120];
const LONGEST_RETRY_SECONDS = 300;
/** About three and a half days, which outlasts a weekend. */
const MAX_ATTEMPTS = 1000;

const isWaiting = eq(outbox.status, 'waiting');

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

async function recordAttempt(tx: Tx, { clock, log }: Context, mail: Mail, failure: Failure | null): Promise<void> {
  const now = clock.now();
  const attempts = mail.attempts + 1;
  const isThis = eq(outbox.id, mail.id);
  if (!failure) {
    const sent = { status: 'sent', reason: null, serverReply: null, sentAt: now } as const;
    await tx
      .update(outbox)
      .set({ ...sent, attempts, updatedAt: now })
      .where(isThis);
    return log.info({ mail: mail.id, kind: mail.kind }, 'mail sent');
  }
  const status = failure.reason === 'refused' || attempts >= MAX_ATTEMPTS ? 'failed' : 'waiting';
  await tx
    .update(outbox)
    .set({ ...failure, status, attempts, updatedAt: now })
    .where(and(isThis, isWaiting));
  const seconds = RETRY_SECONDS[mail.attempts] ?? LONGEST_RETRY_SECONDS;
  if (status === 'waiting') await scheduleDelivery(tx, mail.id, new Date(now.getTime() + seconds * 1000));
  log.warn({ mail: mail.id, kind: mail.kind, reason: failure.reason, attempts, status }, 'mail not sent');
}

function deliverMail(secretLinks: SecretLinks): Job<{ id: string }> {
  return {
    name: DELIVER_MAIL,
    async run(ctx, { id }, signal) {
      const server = ctx.config.mail;
      const isDue = and(eq(outbox.id, id), isWaiting);
      const [queued] = await ctx.db.select().from(outbox).where(isDue);
      if (!server || !queued) return;
      const makeLink = secretLinks[queued.kind];
      const now = ctx.clock.now();
      if (queued.expiresAt && queued.expiresAt <= now) return dropMail(ctx.db, isDue, 'expired', now);
      const link = makeLink ? await makeLink(ctx) : SECRET_LINK;
      if (!link) return dropMail(ctx.db, isDue, 'superseded', now);
      const message = await composeMessage(ctx, queued, server.from, link);

      return ctx.db.transaction(async (tx) => {
        // Two jobs for one message take turns. The row isn't locked, so no request ever waits for the mail server.
        await takeTurn(tx, `mail:${id}`);
        const [mail] = await tx.select().from(outbox).where(isDue);
        if (!mail) return;
        const failure = await untilAborted(sendOverSmtp(server.smtpUrl, message), signal);
        // A filter's refusal can quote the link that it disliked.
        await recordAttempt(tx, ctx, mail, failure && makeLink ? { ...failure, serverReply: null } : failure);
      });
    },
  };
}

/** A start may bring a mail server, or a corrected one, so everything that waits is tried at once. */
const resumeMail: Job = {
  name: 'resume-mail',
  atStart: true,
  async run({ db, config }) {
    if (!config.mail) return;
    const waiting = await db.select({ id: outbox.id }).from(outbox).where(isWaiting).orderBy(outbox.createdAt);
    for (const { id } of waiting) await scheduleDelivery(db, id);
  },
};

const expireMail: Job = {
  name: 'expire-mail',
  schedule: { everyMinutes: 5 },
  deletesByDate: true,
  run: ({ db, clock }) => dropMail(db, lte(outbox.expiresAt, clock.now()), 'expired', clock.now()),
};

export function mailJobs(secretLinks: SecretLinks): Job[] {
  return [deliverMail(secretLinks), resumeMail, expireMail];
}
