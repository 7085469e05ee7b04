import { loginLinks, type SessionView, sessions } from '@shared/schema';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { Request } from 'express';
import { SESSION_MS, type SignedIn } from '../../http/session';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { listMembers } from '../../platform/members';
import { sha256 } from '../../platform/secrets';

declare module '../../platform/events' {
  interface Events {
    'member.signed_out': { memberId: string };
  }
}

export const isSessionOf = (emails: string[]): SQL =>
  sql`${sessions.sess} #>> '{passport,user,user,email}' = any(${sql.param(emails)})`;

const isOwn = ({ user }: Request): SQL => isSessionOf(user ? [user.email] : []);

function readOwn(db: Queryable, req: Request): Promise<{ sid: string; signedIn: SignedIn }[]> {
  const signedIn = sql<SignedIn>`${sessions.sess} #> '{passport,user}'`;
  return db.select({ sid: sessions.sid, signedIn }).from(sessions).where(isOwn(req));
}

/** The caller's own: this one first, then the newest. */
export async function listSessions({ db, clock }: Context, req: Request): Promise<SessionView[]> {
  return (await readOwn(db, req))
    .filter(({ signedIn }) => signedIn.until > clock.now().getTime())
    .map(({ sid, signedIn: { browser = null, system = null, until } }) => ({
      key: sha256(sid),
      browser,
      system,
      startedAt: new Date(until - SESSION_MS),
      isCurrent: sid === req.sessionID,
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || +b.startedAt - +a.startedAt);
}

/** A key that names none of the caller's sessions ends nothing: that one may have ended already. */
export async function endOwnSession({ db }: Context, req: Request, key: string): Promise<void> {
  const sids = (await readOwn(db, req)).map(({ sid }) => sid).filter((sid) => sha256(sid) === key);
  await db.delete(sessions).where(isAmong(sessions.sid, sids));
}

export async function endOtherSessions({ db }: Context, req: Request): Promise<void> {
  await db.delete(sessions).where(and(isOwn(req), ne(sessions.sid, req.sessionID)));
}

/** Ends every session and unspent link of an address. */
export async function revokeSignIns(tx: Tx, email: string): Promise<void> {
  await tx.delete(sessions).where(isSessionOf([email]));
  await tx.delete(loginLinks).where(eq(loginLinks.email, email));
}

/** For a lost device. Unlike a removal, it leaves the member their passkeys and their work. */
export function signMemberOut(ctx: Context, memberId: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const member = found((await listMembers(tx, ctx.config)).filter(({ id }) => id === memberId));
    await revokeSignIns(tx, member.email);
    await emit(tx, ctx, 'member.signed_out', { memberId, at: ctx.clock.now() });
  });
}
