import { type LoginOptions, passkeyRequirement, passkeys, type TeamPasskeys } from '@shared/schema';
import { and, eq } from 'drizzle-orm';
import type { Member } from '../../../platform/actor';
import type { Config } from '../../../platform/config';
import type { Context } from '../../../platform/context';
import { advisoryLock, type Queryable, type Tx, transaction } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { findMember, listMembers } from '../../../platform/members';
import { passkeyDomain, requirePasskeyDomain } from './relying-party';

declare module '../../../platform/events' {
  interface Events {
    'passkeys.requirement_changed': { required: boolean };
  }
}

/** Changes to passkeys and to the requirement each check the other, so they go one at a time. */
export const lockPasskeys = (tx: Tx): Promise<void> => advisoryLock(tx, 'passkeys');

/** The requirement is suspended where nobody could meet it: with OIDC, and at an IP address. */
export async function arePasskeysRequired(db: Queryable, config: Config): Promise<boolean> {
  return passkeyDomain(config) !== null && (await db.$count(passkeyRequirement)) > 0;
}

export async function passkeyMode(db: Queryable, config: Config): Promise<LoginOptions['passkeys']> {
  if (!passkeyDomain(config)) return config.oidc ? 'off' : 'needs_domain';
  return (await arePasskeysRequired(db, config)) ? 'required' : 'optional';
}

/** Whether they have a passkey that works at this domain. */
export async function isEnrolled(db: Queryable, config: Config, memberId: string): Promise<boolean> {
  const domain = requirePasskeyDomain(config);
  return (await db.$count(passkeys, and(eq(passkeys.memberId, memberId), eq(passkeys.domain, domain)))) > 0;
}

/** Whether this address is a member's whom a mailed link no longer lets in. */
export async function mustUsePasskey(db: Queryable, config: Config, email: string): Promise<boolean> {
  if (!(await arePasskeysRequired(db, config))) return false;
  const member = await findMember(db, config, email);
  return member !== null && isEnrolled(db, config, member.id);
}

export async function readTeamPasskeys(db: Queryable, config: Config): Promise<TeamPasskeys> {
  const here = passkeyDomain(config);
  const all = await db.select({ memberId: passkeys.memberId, domain: passkeys.domain }).from(passkeys);
  const members = (await listMembers(db, config)).map(({ id, name }) => {
    const theirs = all.filter(({ memberId }) => memberId === id);
    const working = theirs.filter(({ domain }) => domain === here).length;
    return { id, name, working, outdated: theirs.length - working };
  });
  return { required: await arePasskeysRequired(db, config), members };
}

export async function setRequirement(ctx: Context, owner: Member, required: boolean): Promise<void> {
  await transaction(ctx.db, async (tx) => {
    await lockPasskeys(tx);
    if (required && !(await isEnrolled(tx, ctx.config, owner.id))) {
      throw new AppError('conflict', {
        it: 'Prima aggiungi una tua passkey in «Il mio account».',
        en: 'First add a passkey of your own in “My account”.',
      });
    }
    const changed = required
      ? await tx.insert(passkeyRequirement).values({ required }).onConflictDoNothing().returning()
      : await tx.delete(passkeyRequirement).returning();
    if (changed.length > 0) await emit(tx, ctx, 'passkeys.requirement_changed', { required, at: ctx.clock.now() });
  });
}
