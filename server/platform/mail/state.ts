import type { MailStatus } from '@shared/rules/mail';
import { outbox } from '@shared/schema';
import { and, between, eq } from 'drizzle-orm';
import { isAmong } from '../bulk';
import type { Queryable } from '../database';

/**
 * Adds to each record what became of its mail of one kind: `sent` if any went to the same address as the newest, else
 * the status of the newest, or null when there is none.
 */
export async function withMailStatus<Row extends { id: string }>(
  db: Queryable,
  kind: string,
  rows: Row[],
): Promise<(Row & { mailStatus: MailStatus | null })[]> {
  const { aboutId, recipient, status } = outbox;
  const ids = rows.map(({ id }) => id);
  const mail = await db
    .select({ aboutId, recipient, status })
    .from(outbox)
    .where(and(isAmong(aboutId, ids), eq(outbox.kind, kind)))
    .orderBy(outbox.createdAt);
  return rows.map((row) => {
    const own = mail.filter((message) => message.aboutId === row.id);
    const newest = own.at(-1);
    const hasGone = own.some((message) => message.status === 'sent' && message.recipient === newest?.recipient);
    return { ...row, mailStatus: hasGone ? 'sent' : (newest?.status ?? null) };
  });
}

/** Whether a message of this kind was written in this period, whatever became of it. */
export async function hasMailBetween(db: Queryable, kind: string, from: Date, to: Date): Promise<boolean> {
  return (await db.$count(outbox, and(eq(outbox.kind, kind), between(outbox.createdAt, from, to)))) > 0;
}
