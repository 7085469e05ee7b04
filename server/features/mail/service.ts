import { isUnsentStatus, type MailStatus } from '@shared/rules/mail';
import { REQUEST_KINDS, REQUESTS } from '@shared/rules/requests';
import {
  type ListQuery,
  type Mail,
  type MailSummary,
  mailAttachments,
  type OpenMail,
  outbox,
  type RecordMail,
} from '@shared/schema';
import { and, desc, eq, inArray, isNotNull, isNull, not, type SQL, sql } from 'drizzle-orm';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import type { PersonLists } from '../../platform/declarations/declaration';
import { AppError, found } from '../../platform/errors';
import { requeueMail } from '../../platform/mail/changes';
import { dropMail, isForCustomer, isUnsent, isWaiting } from '../../platform/mail/outbox';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';

const RECORD_MAIL_LIMIT = 20;

const hasBounced = sql`(${outbox.reason} is not distinct from 'bounced')`;

/**
 * An owner has the whole outbox. Anyone else has only what was written to the customers of their own area, and the rest
 * is to them as if it did not exist.
 */
function isWithinReach({ actor }: Context): SQL | undefined {
  if (may(actor, 'owner')) return undefined;
  const kinds: string[] = REQUEST_KINDS.filter((kind) => may(actor, REQUESTS[kind].area));
  if (may(actor, 'sales')) kinds.push('offer', 'person');
  if (kinds.length === 0) throw new AppError('forbidden');
  return and(isForCustomer, inArray(outbox.aboutKind, kinds));
}

export function listMail({ db }: Context, query: ListQuery<MailStatus>): Promise<Page<Mail>> {
  const hasStatus = query.status ? eq(outbox.status, query.status) : undefined;
  return readPage(db, outbox, and(hasStatus, matchesSearch(outbox.searchText, query.q)), query);
}

export async function readMail({ db }: Context, id: string): Promise<OpenMail> {
  const mail = found(await db.select().from(outbox).where(eq(outbox.id, id)));
  const files = await db
    .select({ name: mailAttachments.name })
    .from(mailAttachments)
    .where(eq(mailAttachments.mailId, id));
  return { ...mail, attachments: [...(mail.calendar ? ['invite.ics'] : []), ...files.map(({ name }) => name)] };
}

export async function summarizeMail({ db, config }: Context): Promise<MailSummary> {
  const count = (which: SQL | undefined): SQL<number> => sql`count(*) filter (where ${which})::int`;
  const counts = await db
    .select({
      waiting: count(isWaiting),
      delayed: count(and(isWaiting, sql`(${outbox.attempts} > 0 or ${outbox.pausedUntil} is not null)`)),
      failed: count(eq(outbox.status, 'failed')),
      bounced: count(hasBounced),
      held: count(eq(outbox.status, 'held')),
    })
    .from(outbox)
    .where(isUnsent);
  const [paused] = await db
    .select({ reason: outbox.reason })
    .from(outbox)
    .where(and(isWaiting, isNotNull(outbox.pausedUntil), isNotNull(outbox.reason)))
    .orderBy(desc(outbox.pausedUntil))
    .limit(1);
  return { hasServer: config.mail !== null, ...only(counts), fault: (config.mail && paused?.reason) ?? undefined };
}

/** A receipt promises nothing, so it matters only when it was refused: the address may be mistyped. */
function stillMatters(mail: Mail, isNewest: boolean): boolean {
  if (mail.isReceipt) return mail.status === 'failed';
  return isUnsentStatus(mail.status) || (isNewest && (mail.reason === 'expired' || mail.reason === 'discarded'));
}

export async function readRecordMail(ctx: Context, aboutId: string): Promise<RecordMail> {
  const { db, config } = ctx;
  const all = await db
    .select()
    .from(outbox)
    .where(and(eq(outbox.aboutId, aboutId), isForCustomer, isWithinReach(ctx)))
    .orderBy(desc(outbox.createdAt))
    .limit(RECORD_MAIL_LIMIT);
  return { hasServer: config.mail !== null, messages: all.filter((mail, index) => stillMatters(mail, index === 0)) };
}

export function requireMailServer({ config }: Context): void {
  if (config.mail) return;
  throw new AppError('conflict', {
    it: 'Non è configurato un server di posta: imposta SMTP_URL e riavvia.',
    en: 'No mail server is set: set SMTP_URL and restart.',
  });
}

async function lockStatus(tx: Tx, ctx: Context, id: string): Promise<MailStatus> {
  const isIt = and(eq(outbox.id, id), isWithinReach(ctx));
  return found(await tx.select().from(outbox).where(isIt).for('no key update')).status;
}

export async function retryMail(ctx: Context, id: string): Promise<OpenMail> {
  await transaction(ctx.db, async (tx) => {
    if (!isUnsentStatus(await lockStatus(tx, ctx, id))) {
      throw new AppError('conflict', {
        it: 'Il messaggio è già stato inviato o scartato.',
        en: 'The message has already been sent or dropped.',
      });
    }
    requireMailServer(ctx);
    await requeueMail(tx, eq(outbox.id, id), ctx.clock.now());
  });
  return readMail(ctx, id);
}

/**
 * Held mail may have gone already, and mail that came back would do so again and harm the sender's reputation. Both are
 * left out, and sent one message at a time.
 */
export async function retryAllMail(ctx: Context): Promise<{ retried: number }> {
  requireMailServer(ctx);
  const which = sql`${inArray(outbox.status, ['waiting', 'failed'])} and ${not(hasBounced)}`;
  return { retried: await transaction(ctx.db, (tx) => requeueMail(tx, which, ctx.clock.now())) };
}

export async function discardMail(ctx: Context, id: string): Promise<OpenMail> {
  await transaction(ctx.db, async (tx) => {
    if ((await lockStatus(tx, ctx, id)) === 'sent') {
      throw new AppError('conflict', {
        it: 'Il messaggio è già stato inviato.',
        en: 'The message has already been sent.',
      });
    }
    await dropMail(tx, eq(outbox.id, id), 'discarded', ctx.clock.now());
  });
  return readMail(ctx, id);
}

export async function readMailTo({ db }: Context, personId: string, limit: number): Promise<PersonLists> {
  const { id, subject, status, reason, sentAt, createdAt } = outbox;
  const isTheirs = and(eq(outbox.personId, personId), isForCustomer, isNull(outbox.personal));
  return {
    mail: await db
      .select({ id, subject, status, reason, sentAt, createdAt })
      .from(outbox)
      .where(isTheirs)
      .orderBy(desc(createdAt))
      .limit(limit),
  };
}
