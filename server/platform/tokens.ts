import { MINUTE_MS } from '@shared/rules/days';
import { type ApiToken, apiTokenHashes, apiTokens, type Created, type TokenForm } from '@shared/schema';
import { and, desc, eq, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Actor, Member, Token } from './actor';
import { idsOf } from './bulk';
import type { Context } from './context';
import { only, type Queryable, type Tx, transaction } from './database';
import { AppError } from './errors';
import { emit } from './events';
import { listMembers } from './members';
import { randomToken, sha256 } from './secrets';

declare module './events' {
  interface Events {
    'token.created': { token: Token };
    'token.revoked': { token: Token };
  }
}

/** Lets a person or a secret scanner tell what a stray token opens. */
const PREFIX = 'bastione_';

export const madeBy = ({ id }: Pick<Member, 'id'>): SQL => eq(apiTokens.memberId, id);

export async function insertToken(tx: Tx, ctx: Context, maker: Member, form: TokenForm): Promise<Created> {
  const at = ctx.clock.now();
  const row = { ...form, memberId: maker.id, roles: [maker.role], createdAt: at };
  const token = only(await tx.insert(apiTokens).values(row).returning());
  await emit(tx, ctx, 'token.created', { token, at });
  return { id: token.id };
}

/** Answers the text to send as `Authorization: Bearer`, and keeps only its hash. */
export async function issueSecret(tx: Tx, tokenId: string): Promise<string> {
  const [token] = await tx.select().from(apiTokens).where(eq(apiTokens.id, tokenId)).for('share');
  if (!token) throw new AppError('gone', { it: 'Questo token è stato revocato.', en: 'This token has been revoked.' });
  const secret = PREFIX + randomToken();
  await tx.insert(apiTokenHashes).values({ hash: sha256(secret), tokenId });
  return secret;
}

/** Answers how many there were. */
export async function revokeTokens(tx: Tx, ctx: Context, which: SQL | undefined): Promise<number> {
  const revoked = await tx.delete(apiTokens).where(which).returning();
  for (const token of revoked) await emit(tx, ctx, 'token.revoked', { token, at: ctx.clock.now() });
  return revoked.length;
}

/** A change of `ADMIN_EMAIL` takes someone off the team without any event. */
export function revokeOrphanedTokens(ctx: Context): Promise<number> {
  return transaction(ctx.db, async (tx) =>
    revokeTokens(tx, ctx, notInArray(apiTokens.memberId, idsOf(await listMembers(tx, ctx.config)))),
  );
}

/** From now on the member's tokens may do only what their new role may too, whatever role comes after it. */
export async function narrowTokens(tx: Tx, member: Member): Promise<void> {
  await tx
    .update(apiTokens)
    .set({ roles: sql`array_append(${apiTokens.roles}, ${member.role})` })
    .where(and(madeBy(member), sql`${member.role} <> all(${apiTokens.roles})`));
}

/** The tokens of these members, newest first. */
export async function listTokens(db: Queryable, makers: Member[]): Promise<ApiToken[]> {
  const rows = await db
    .select({ token: apiTokens, hashes: db.$count(apiTokenHashes, eq(apiTokenHashes.tokenId, apiTokens.id)) })
    .from(apiTokens)
    .orderBy(desc(apiTokens.createdAt), apiTokens.id);
  return rows.flatMap(({ token, hashes }) => {
    const maker = makers.find(({ id }) => id === token.memberId);
    return maker ? { ...token, memberName: maker.name, isActive: hashes > 0 } : [];
  });
}

/** Who acts through this token, if anyone does. Its use is noted to the minute, which spares a write for each call. */
export async function findTokenActor(ctx: Context, secret: string): Promise<Actor | null> {
  const { db, config, clock } = ctx;
  const [match] = await db
    .select({ token: apiTokens })
    .from(apiTokenHashes)
    .innerJoin(apiTokens, eq(apiTokens.id, apiTokenHashes.tokenId))
    .where(eq(apiTokenHashes.hash, sha256(secret)));
  if (!match) return null;
  const { token } = match;
  const member = (await listMembers(db, config)).find(({ id }) => id === token.memberId);
  if (!member) {
    await revokeOrphanedTokens(ctx);
    return null;
  }
  const now = clock.now();
  if (!token.lastUsedAt || Math.abs(+now - +token.lastUsedAt) >= MINUTE_MS) {
    await db.update(apiTokens).set({ lastUsedAt: now }).where(eq(apiTokens.id, token.id));
  }
  return { type: 'token', member, token };
}
