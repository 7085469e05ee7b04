import { outbox } from '@shared/schema';
import { and, eq, or, type SQL, sql } from 'drizzle-orm';
import { readInBatches } from '../../../platform/batches';
import { idsOf, isAmong } from '../../../platform/bulk';
import type { Tx } from '../../../platform/database';
import { isForOwner, requestIds } from '../subject';
import type { HeldRow, Personal, Scope } from './entry';

/** Deletes messages with their attachments and the jobs that would deliver them, and answers how many. */
export async function deleteMail(tx: Tx, which: SQL | undefined): Promise<number> {
  const gone = idsOf(await tx.delete(outbox).where(which).returning({ id: outbox.id }));
  await tx.execute(sql`select graphile_worker.remove_job('mail:' || id) from unnest(${sql.param(gone)}::text[]) as id`);
  return gone.length;
}

/** The morning mails that hold any of these ids or names. They list several people, so they are in nobody's copy. */
export function isMorningMailWith(texts: string[]): SQL | undefined {
  const holdsOne = sql`exists (select from unnest(${sql.param(texts)}::text[]) as part where strpos(${outbox.text}, part) > 0)`;
  return and(eq(outbox.kind, 'todo'), holdsOne);
}

async function readMail({ tx, subject, signal }: Scope): Promise<HeldRow[]> {
  const { id, aboutId, subject: title, text, status, sentAt, createdAt } = outbox;
  const rows = await readInBatches(subject.mail, signal, (ids) =>
    tx
      .select({
        id,
        aboutId,
        subject: title,
        isInternal: sql<boolean>`${isForOwner}`,
        recipient: sql<string | null>`case when not ${isForOwner} then recipient end`,
        text,
        status,
        sentAt,
        createdAt,
      })
      .from(outbox)
      .where(isAmong(id, ids))
      .orderBy(id),
  );
  return rows.filter((mail) => !subject.offersToOthers.includes(mail.aboutId ?? ''));
}

async function eraseMail({ tx, subject }: Scope): Promise<void> {
  // A morning mail may name a request that has since been deleted, so it is searched by name as well.
  const { rows } = await tx.execute<{ name: string }>(sql`
    select first_name || ' ' || last_name as name from people where id = any(${sql.param(subject.people)})
    union select first_name || ' ' || last_name from job_applications where id = any(${sql.param(subject.application)})`);
  const ids = [...subject.people, ...requestIds(subject), ...subject.offers];
  const mentions = [...ids, ...rows.map(({ name }) => name)];
  await deleteMail(tx, or(isAmong(outbox.id, subject.mail), isAmong(outbox.aboutId, ids), isMorningMailWith(mentions)));
}

export const MAIL_ENTRIES: Record<string, Personal> = {
  outbox: {
    copy: { section: 'mail', read: readMail },
    erase: eraseMail,
    expiry: ['leads', 'applications', 'spam', 'offers', 'mail'],
  },
  mail_attachments: {
    copy: 'Repeats the PDF of an offer.',
    erase: 'Goes with its message.',
    expiry: ['leads', 'offers'],
  },
  'graphile_worker._private_jobs': {
    copy: 'Holds ids and times only.',
    erase: 'A delivery goes with its message.',
    expiry: 'Deleted once it has run.',
  },
};
