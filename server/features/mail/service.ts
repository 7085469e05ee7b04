import type { MailStatus } from '@shared/rules/mail';
import { type ListQuery, type Mail, type MailSummary, mailAttachments, type OpenMail, outbox } from '@shared/schema';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';
import { AppError, found } from '../../platform/errors';
import { isUnsent, scheduleDelivery } from '../../platform/mail/outbox';
import { type Page, readPage } from '../../platform/paging';
import { matchesSearch } from '../../platform/search';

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
  const isWaiting = eq(outbox.status, 'waiting');
  const counts = await db
    .select({
      waiting: count(isWaiting),
      delayed: count(and(isWaiting, sql`${outbox.attempts} > 0`)),
      failed: count(eq(outbox.status, 'failed')),
      held: count(eq(outbox.status, 'held')),
    })
    .from(outbox)
    .where(isUnsent);
  return { hasServer: config.mail !== null, ...only(counts) };
}

export function requireMailServer({ config }: Context): void {
  if (config.mail) return;
  throw new AppError('conflict', {
    it: 'Non è configurato un server di posta: imposta SMTP_URL e riavvia.',
    en: 'No mail server is set: set SMTP_URL and restart.',
  });
}

export async function retryMail(ctx: Context, id: string): Promise<OpenMail> {
  await ctx.db.transaction(async (tx) => {
    const { status } = found(await tx.select().from(outbox).where(eq(outbox.id, id)).for('no key update'));
    if (status === 'sent' || status === 'dropped') {
      throw new AppError('conflict', {
        it: 'Il messaggio è già stato inviato o scartato.',
        en: 'The message has already been sent or dropped.',
      });
    }
    requireMailServer(ctx);
    const waiting = { status: 'waiting', reason: null, serverReply: null, updatedAt: ctx.clock.now() } as const;
    await tx.update(outbox).set(waiting).where(eq(outbox.id, id));
    await scheduleDelivery(tx, id);
  });
  return readMail(ctx, id);
}
