import { type Mail, type MailBounce, outbox } from '@shared/schema';
import type { Column, SQL } from 'drizzle-orm';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { idsOf } from '../bulk';
import type { Tx } from '../database';
import { isForCustomer, isUnsent, scheduleDelivery } from './outbox';
import { liftPause } from './pause';
// What other modules may do to mail that is already in the outbox.

/** Deletes messages with their attachments and the jobs that would deliver them, and answers how many. */
export async function deleteMail(tx: Tx, which: SQL | undefined): Promise<number> {
  const gone = idsOf(await tx.delete(outbox).where(which).returning({ id: outbox.id }));
  await tx.execute(sql`select graphile_worker.remove_job('mail:' || id) from unnest(${sql.param(gone)}::text[]) as id`);
  return gone.length;
}

/** Answers how many messages are queued. The admin may have mended the set-up, so its pause ends. */
export async function requeueMail(tx: Tx, which: SQL, now: Date): Promise<number> {
  await liftPause(tx, now);
  // Waiting for a row that a request holds, while holding others, could deadlock.
  const free = tx.select({ id: outbox.id }).from(outbox).where(which).for('no key update', { skipLocked: true });
  const queued = await tx
    .update(outbox)
    .set({ status: 'waiting', reason: null, serverReply: null, updatedAt: now })
    .where(inArray(outbox.id, free))
    .returning({ id: outbox.id, kind: outbox.kind, createdAt: outbox.createdAt });
  for (const mail of queued.toSorted((a, b) => +a.createdAt - +b.createdAt)) await scheduleDelivery(tx, mail);
  return queued.length;
}

/** Brings the expiry of the matching mail forward to this moment at the latest. */
export async function expireMailBy(tx: Tx, which: SQL | undefined, deadline: Date): Promise<void> {
  await tx
    .update(outbox)
    .set({ expiresAt: sql`least(${outbox.expiresAt}, ${deadline})` })
    .where(which);
}

/** Replaces a text, such as a link's token, in the unsent mail about a record. Answers the kinds of that mail. */
export async function replaceInUnsentMail(tx: Tx, aboutId: string, old: string, text: string): Promise<string[]> {
  const unsent = await tx
    .update(outbox)
    .set({ html: sql`replace(${outbox.html}, ${old}, ${text})`, text: sql`replace(${outbox.text}, ${old}, ${text})` })
    .where(and(eq(outbox.aboutId, aboutId), isUnsent))
    .returning({ kind: outbox.kind });
  return unsent.map(({ kind }) => kind);
}

/** Gives a person's corrected address to their unsent mail, and to the unsent notices that reply to them. */
export async function readdressMail(
  tx: Tx,
  { id, email: old }: { id: string; email: string },
  email: string,
  updatedAt: Date,
): Promise<void> {
  const isTheirs = and(eq(outbox.personId, id), isUnsent);
  const isToOld = and(isTheirs, isForCustomer, eq(outbox.recipient, old));
  // What the old address refused says nothing about the new one.
  const refused = await tx
    .update(outbox)
    .set({ status: 'waiting', reason: null, serverReply: null })
    .where(and(isToOld, eq(outbox.status, 'failed')))
    .returning({ id: outbox.id, kind: outbox.kind });
  for (const mail of refused) await scheduleDelivery(tx, mail);
  await tx.update(outbox).set({ recipient: email, updatedAt }).where(isToOld);
  await tx
    .update(outbox)
    .set({ replyTo: email, updatedAt })
    .where(and(isTheirs, eq(outbox.replyTo, old)));
}

export async function moveMailToPerson(tx: Tx, from: string, to: string): Promise<void> {
  await tx.update(outbox).set({ aboutId: to }).where(eq(outbox.aboutId, from));
  await tx.update(outbox).set({ personId: to }).where(eq(outbox.personId, from));
}

/** Deletes the morning mails that hold any of these ids or names. They list several people, so they are in nobody's copy. */
export function deleteMorningMailWith(tx: Tx, texts: string[]): Promise<number> {
  const holdsOne = sql`exists (select from unnest(${sql.param(texts)}::text[]) as part where strpos(${outbox.text}, part) > 0)`;
  return deleteMail(tx, and(eq(outbox.kind, 'todo'), holdsOne));
}

/** Notes where a sent message came back from. It fails only if that includes its recipient, and not just a Cc. */
export async function addBounces(tx: Tx, mail: Mail, bounces: MailBounce[], updatedAt: Date): Promise<void> {
  const own = mail.status === 'sent' && bounces.find(({ address }) => address === mail.recipient.toLowerCase());
  const failure = own ? ({ status: 'failed', reason: 'bounced', serverReply: own.reply || null } as const) : {};
  await tx
    .update(outbox)
    .set({ ...failure, bounces: [...mail.bounces, ...bounces], updatedAt })
    .where(eq(outbox.id, mail.id));
}

export const hasBounceFrom = (bounces: Column, address: string): SQL =>
  sql`${bounces} @> ${JSON.stringify([{ address }])}::jsonb`;

/** The same bounces, which still say that the message came back but no longer count against the address. */
export const clearedOf = (bounces: Column, address: string): SQL => sql`(
  select jsonb_agg(case when bounce ->> 'address' = ${address} then bounce || '{"isCleared": true}' else bounce end)
  from jsonb_array_elements(${bounces}) as bounce)`;

export async function clearBounces(tx: Tx, which: SQL, address: string): Promise<void> {
  await tx
    .update(outbox)
    .set({ bounces: clearedOf(outbox.bounces, address) })
    .where(and(which, hasBounceFrom(outbox.bounces, address)));
}
