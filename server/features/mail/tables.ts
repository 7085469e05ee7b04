import { mailAttachments, outbox } from '@shared/schema';
import { and, isNull, lt, not, or, sql } from 'drizzle-orm';
import { readInBatches } from '../../platform/batches';
import { isAmong } from '../../platform/bulk';
import type { HeldRow, Scope, TableDeclaration } from '../../platform/declarations/tables';
import { idsIn } from '../../platform/declarations/tables';
import { deleteMail, deleteMorningMailWith, moveMailToPerson } from '../../platform/mail/changes';
import { isForCustomer, isForStaff } from '../../platform/mail/outbox';

const LOOSE_MAIL_DAYS = 30;

async function readMail({ tx, subject, signal }: Scope): Promise<HeldRow[]> {
  const { id, aboutId, subject: title, text, status, sentAt, createdAt } = outbox;
  const rows = await readInBatches(idsIn(subject, outbox), signal, (ids) =>
    tx
      .select({
        id,
        aboutId,
        subject: title,
        isInternal: sql<boolean>`${isForStaff}`,
        recipient: sql<string | null>`case when not ${isForStaff} then recipient end`,
        text,
        status,
        sentAt,
        createdAt,
      })
      .from(outbox)
      .where(and(isAmong(id, ids), not(outbox.isCopy), isNull(outbox.personal)))
      .orderBy(id),
  );
  return rows.filter((mail) => !subject.withheld.includes(mail.aboutId ?? ''));
}

export const mailTables: TableDeclaration[] = [
  {
    table: outbox,
    // The team receives every notice and the firm is the Reply-To of all the rest, which makes neither theirs.
    find: ({ emails, records, people }) => sql`id in (
      select id from outbox where about_id = any(${records}) or person_id = any(${people})
      union select id from outbox where recipient = any(${emails}) and ${isForCustomer}
      union select id from outbox
      where cardinality(${emails}) > 0 and reply_to = any(${emails}) and ${isForStaff} and about_id is not null)`,
    merge: moveMailToPerson,
    copy: { section: 'mail', href: '/admin/mail?id=', read: readMail },
    async erase({ tx, subject }) {
      await deleteMail(tx, or(isAmong(outbox.id, idsIn(subject, outbox)), isAmong(outbox.aboutId, subject.records)));
      // A morning mail may name a request that has since been deleted, so it is searched by name as well.
      await deleteMorningMailWith(tx, [...subject.records, ...subject.names]);
    },
    // The rest goes with what it is about.
    expire: (_ctx, { remove, daysAgo }) =>
      remove(
        outbox,
        and(isNull(outbox.aboutId), isNull(outbox.personId), lt(outbox.createdAt, daysAgo(LOOSE_MAIL_DAYS))),
        (tx, ids) => deleteMail(tx, isAmong(outbox.id, ids)),
      ),
  },
  {
    table: mailAttachments,
    merge: 'Goes with its message.',
    copy: 'Repeats the file of an offer or of a conversation.',
    erase: 'Goes with its message.',
    expire: 'Goes with its message.',
  },
];
