import { type MailboxView, mailboxCursors, mailboxes } from '@shared/schema';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { only, type Queryable } from '../../../platform/database';
import { accountsOf } from './account';

type State = typeof mailboxes.$inferSelect;
export type Cursor = typeof mailboxCursors.$inferSelect;

const UNREAD = { readAt: null, hasSentFolder: null, failure: null, failureDetail: null, retryAt: null };

export async function addMailbox(db: Queryable, key: string): Promise<void> {
  await db.insert(mailboxes).values({ key }).onConflictDoNothing();
}

export async function readState(db: Queryable, key: string): Promise<State> {
  return only(await db.select().from(mailboxes).where(eq(mailboxes.key, key)));
}

export async function saveState(db: Queryable, key: string, change: Partial<State>): Promise<void> {
  await db.update(mailboxes).set(change).where(eq(mailboxes.key, key));
}

export async function listMailboxes({ db, config }: Context): Promise<MailboxView[]> {
  const rows = await db.select().from(mailboxes);
  return accountsOf(config).map(({ key, user, host }) => ({
    ...(rows.find((row) => row.key === key) ?? UNREAD),
    user,
    host,
  }));
}

/** Whichever process reads a mailbox sees this within seconds. */
export async function retryMailboxes({ db, config }: Context): Promise<void> {
  const keys = accountsOf(config).map(({ key }) => key);
  await db.update(mailboxes).set({ retryAt: null }).where(inArray(mailboxes.key, keys));
}

const ofFolder = ({ mailboxKey, folder }: Cursor): SQL | undefined =>
  and(eq(mailboxCursors.mailboxKey, mailboxKey), eq(mailboxCursors.folder, folder));

/** A folder that was renumbered or replaced is read again from its start. Filing recognises what it already has. */
export async function openCursor(db: Queryable, place: Omit<Cursor, 'lastUid'>): Promise<Cursor> {
  const start: Cursor = { ...place, lastUid: 0 };
  const [stored] = await db.select().from(mailboxCursors).where(ofFolder(start));
  if (stored?.path === start.path && stored.uidValidity === start.uidValidity) return stored;
  await db
    .insert(mailboxCursors)
    .values(start)
    .onConflictDoUpdate({ target: [mailboxCursors.mailboxKey, mailboxCursors.folder], set: start });
  return start;
}

/** Never backwards, nor under another numbering: a process that has just lost the mailbox may still be finishing. */
export async function advanceCursor(db: Queryable, cursor: Cursor, uid: number): Promise<void> {
  await db
    .update(mailboxCursors)
    .set({ lastUid: sql`greatest(${mailboxCursors.lastUid}, ${uid})` })
    .where(
      and(ofFolder(cursor), eq(mailboxCursors.path, cursor.path), eq(mailboxCursors.uidValidity, cursor.uidValidity)),
    );
}
