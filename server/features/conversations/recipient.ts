import type { Language } from '@shared/rules/language';
import { MAX_SUBJECT_LENGTH } from '@shared/rules/messages';
import { tidyLine } from '@shared/rules/typed-text';
import { type Composer, jobApplications, type MessageRow, outbox, people } from '@shared/schema';
import { and, desc, eq, sql } from 'drizzle-orm';
import { hasRecord } from '../../intake/prospects';
import { SALES_TABLES } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { found } from '../../platform/errors';
import { isForCustomer } from '../../platform/mail/outbox';
import { latestMessages } from './listing';
import { replyAddress } from './own-addresses';
import type { Owner } from './owner';

const RECENT_MESSAGES = 20;
/** Some servers refuse a longer header. */
const MAX_REFERENCES = 20;

type Recipient = { addresses: string[]; language: Language; isDemo: boolean; isSpam: boolean };

/** Who a new message goes to, and the thread that it continues. */
type Addressed = Recipient & { subject: string; references: string[]; last: MessageRow | undefined };

async function readRecipient(db: Queryable, ctx: Context, { area, id }: Owner): Promise<Recipient> {
  if (area === 'hiring') {
    const { email, language, isDemo, isSpam } = found(
      await db.select().from(jobApplications).where(eq(jobApplications.id, id)),
    );
    return { addresses: [email], language, isDemo, isSpam };
  }
  const languages = [...SALES_TABLES, sql`offers`].map(
    (table) => sql`select language, created_at from ${table} where person_id = ${id}`,
  );
  const { email, otherEmails, ...person } = found(
    await db
      .select({
        email: people.email,
        otherEmails: people.otherEmails,
        language: sql<Language>`coalesce((select language from (${sql.join(languages, sql` union all `)}) as used
          order by created_at desc limit 1), 'it')`,
        isDemo: sql<boolean>`not ${hasRecord(ctx, sql`${id}`, () => sql`not is_demo`)}`,
      })
      .from(people)
      .where(eq(people.id, id)),
  );
  return { ...person, addresses: [email, ...otherEmails], isSpam: false };
}

/** Until something has been said, a message goes under the last automatic one, such as the receipt of their request. */
async function lastAutomaticMail(db: Queryable, { area, id }: Owner): Promise<string[]> {
  const isTheirs = eq(area === 'sales' ? outbox.personId : outbox.aboutId, id);
  const rows = await db
    .select({ messageId: outbox.messageId })
    .from(outbox)
    .where(and(isTheirs, isForCustomer, eq(outbox.status, 'sent')))
    .orderBy(desc(outbox.createdAt))
    .limit(1);
  return rows.map(({ messageId }) => messageId);
}

/** "R:" is Outlook's "Re:" in Italian. */
function replySubject(subject: string): string {
  const bare = tidyLine(subject).replace(/^((re|r|rif|aw)\s?:\s*)+/i, '');
  // The cut may fall in the middle of an emoji.
  return bare && `Re: ${bare}`.slice(0, MAX_SUBJECT_LENGTH).replace(/\p{Cs}$/u, '');
}

export async function addressMessage(db: Queryable, ctx: Context, owner: Owner): Promise<Addressed> {
  const recipient = await readRecipient(db, ctx, owner);
  const recent = await latestMessages(db, owner, RECENT_MESSAGES);
  const said = recent.filter(({ kind }) => kind !== 'auto_reply');
  // Most PEC mailboxes refuse ordinary mail.
  const wroteFrom = said.find((row) => row.needsAnswer && !row.isPec && recipient.addresses.includes(row.address));
  const parent = said.find(({ messageId }) => messageId);
  const thread = parent?.messageId ? [...parent.references, parent.messageId] : await lastAutomaticMail(db, owner);
  return {
    ...recipient,
    addresses: [...new Set([...(wroteFrom ? [wroteFrom.address] : []), ...recipient.addresses])],
    subject: replySubject(said[0]?.subject ?? ''),
    references: thread.slice(-MAX_REFERENCES),
    last: recent[0],
  };
}

export async function readComposer(ctx: Context, owner: Owner): Promise<Composer> {
  const { db, config } = ctx;
  return {
    ...(await addressMessage(db, ctx, owner)),
    replyTo: await replyAddress(db, config, owner),
    hasServer: config.mail !== null,
    hasMailbox: config.imapUrls.length > 0,
  };
}
