import { promisify } from 'node:util';
import { MAX_LENGTH } from '@shared/rules/limits';
import type { Request } from 'express';
import type { Context } from '../platform/context';
import { transaction } from '../platform/database';
import { AppError } from '../platform/errors';
import { type Event, emit } from '../platform/events';
import { fillMemberName, findMember } from '../platform/members';
import { type Profile, rememberUser } from '../platform/users';

type Method = Event<'member.signed_in'>['method'];

/**
 * Starts every session. A listener of `member.signed_in` can refuse it by throwing. Only an OIDC provider can vouch for
 * someone who is not on the team: their session opens nothing, and lets the page say which account was used.
 */
export async function startSession(ctx: Context, req: Request, profile: Profile, method: Method): Promise<void> {
  const at = ctx.clock.now();
  const user = await transaction(ctx.db, async (tx) => {
    const name = [profile.firstName, profile.lastName].join(' ').trim().slice(0, MAX_LENGTH.name);
    const known = await findMember(tx, ctx.config, profile.email);
    const member = known && name ? await fillMemberName(tx, known, name, at) : known;
    if (member) {
      await emit(tx, { ...ctx, actor: { type: 'member', member } }, 'member.signed_in', { member, method, at });
    } else if (method !== 'oidc') {
      throw new AppError('unauthenticated', {
        it: 'Questo indirizzo non fa più parte del team.',
        en: 'This address is no longer on the team.',
      });
    }
    return rememberUser(tx, profile, at);
  });
  // Passport replaces the session, and has stored the new one by the time this ends.
  await promisify<Express.User, void>(req.logIn.bind(req))(user);
}
