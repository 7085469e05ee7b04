import { type ApiToken, apiTokens, type NewToken, type TokenForm } from '@shared/schema';
import { and, eq } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { may, signedInMember } from '../../platform/actor';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { listMembers } from '../../platform/members';
import { insertToken, issueSecret, listTokens, madeBy, revokeTokens } from '../../platform/tokens';

/** The remembered answer is the id alone, so a repeated call gets another secret for the same token. */
export async function createToken(ctx: Context, caller: Caller, form: TokenForm): Promise<NewToken> {
  const maker = signedInMember(ctx.actor);
  // Or a colleague who sent the same key and name would get a secret for this member's token.
  const fingerprint = caller.fingerprint && `${caller.fingerprint}:${maker.id}`;
  const { id } = await createIdempotently(ctx, { fingerprint }, (tx) => insertToken(tx, ctx, maker, form));
  return { id, token: await transaction(ctx.db, (tx) => issueSecret(tx, id)) };
}

export async function readTokens(ctx: Context): Promise<ApiToken[]> {
  return listTokens(
    ctx.db,
    may(ctx.actor, 'owner') ? await listMembers(ctx.db, ctx.config) : [signedInMember(ctx.actor)],
  );
}

export async function revokeToken(ctx: Context, id: string): Promise<void> {
  const which = and(eq(apiTokens.id, id), may(ctx.actor, 'owner') ? undefined : madeBy(signedInMember(ctx.actor)));
  if ((await transaction(ctx.db, (tx) => revokeTokens(tx, ctx, which))) === 0) throw new AppError('not_found');
}
