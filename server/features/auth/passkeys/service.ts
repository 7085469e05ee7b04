import { type PasskeyView, passkeys } from '@shared/schema';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Member } from '../../../platform/actor';
import type { Config } from '../../../platform/config';
import type { Context } from '../../../platform/context';
import { type Tx, transaction } from '../../../platform/database';
import { AppError, found } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { listMembers } from '../../../platform/members';
import { revokeSignIns } from '../sessions';
import { passkeyDomain } from './relying-party';
import { arePasskeysRequired, isEnrolled, lockPasskeys } from './requirement';

declare module '../../../platform/events' {
  interface Events {
    'passkey.added': { memberId: string; passkeyId: string };
    'passkey.removed': { memberId: string; passkeyId: string };
    'passkeys.reset': { memberId: string };
  }
}

export function toPasskeyView(config: Config, row: typeof passkeys.$inferSelect): PasskeyView {
  const { id, name, domain, createdAt, lastUsedAt } = row;
  return { id, name, domain, createdAt, lastUsedAt, worksHere: domain === passkeyDomain(config) };
}

const isOwn = (member: Member, id: string): SQL | undefined =>
  and(eq(passkeys.id, id), eq(passkeys.memberId, member.id));

export async function listPasskeys({ db, config }: Context, member: Member): Promise<PasskeyView[]> {
  const rows = await db
    .select()
    .from(passkeys)
    .where(eq(passkeys.memberId, member.id))
    .orderBy(passkeys.createdAt, passkeys.name);
  return rows.map((row) => toPasskeyView(config, row));
}

export async function renamePasskey(ctx: Context, member: Member, id: string, name: string): Promise<PasskeyView> {
  const row = found(await ctx.db.update(passkeys).set({ name }).where(isOwn(member, id)).returning());
  return toPasskeyView(ctx.config, row);
}

/** While passkeys are required the last one stays: without it, the member's mailbox alone would let someone in again. */
export async function removePasskey(ctx: Context, member: Member, id: string): Promise<void> {
  const { config } = ctx;
  await transaction(ctx.db, async (tx) => {
    await lockPasskeys(tx);
    const { worksHere } = toPasskeyView(config, found(await tx.delete(passkeys).where(isOwn(member, id)).returning()));
    if (worksHere && (await arePasskeysRequired(tx, config)) && !(await isEnrolled(tx, config, member.id))) {
      throw new AppError('conflict', {
        it: 'Le passkey sono obbligatorie e questa è la tua ultima: prima aggiungine un’altra.',
        en: 'Passkeys are required and this is your last one: add another first.',
      });
    }
    await emit(tx, ctx, 'passkey.removed', { memberId: member.id, passkeyId: id, at: ctx.clock.now() });
  });
}

/** Answers how many went. */
export async function deletePasskeysOf(tx: Tx, memberId: string): Promise<number> {
  await lockPasskeys(tx);
  return (await tx.delete(passkeys).where(eq(passkeys.memberId, memberId)).returning()).length;
}

/** For a lost device, which may also be signed in: so the member's sessions end too. */
export async function resetPasskeys(ctx: Context, owner: Member, memberId: string): Promise<void> {
  if (memberId === owner.id) {
    throw new AppError('conflict', {
      it: 'Le tue passkey si gestiscono in «Il mio account».',
      en: 'Your own passkeys are managed in “My account”.',
    });
  }
  await transaction(ctx.db, async (tx) => {
    const member = found((await listMembers(tx, ctx.config)).filter(({ id }) => id === memberId));
    if ((await deletePasskeysOf(tx, memberId)) === 0) return;
    await revokeSignIns(tx, member.email);
    await emit(tx, ctx, 'passkeys.reset', { memberId, at: ctx.clock.now() });
  });
}
