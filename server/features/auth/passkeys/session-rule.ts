import { promisify } from 'node:util';
import type { Request } from 'express';
import type { Route } from '../../../http/route';
import type { Context } from '../../../platform/context';
import { AppError } from '../../../platform/errors';
import { arePasskeysRequired, isEnrolled } from './requirement';

declare module 'express-session' {
  interface SessionData {
    /** Set by a passkey or by `login-link`. A session without it rests on a mailbox alone. */
    isTrusted: boolean;
  }
}

export async function trustSession({ session }: Request): Promise<void> {
  if (session.isTrusted) return;
  session.isTrusted = true;
  await promisify(session.save.bind(session))();
}

export const passkeyNeeded = (): AppError =>
  new AppError('unauthenticated', { it: 'Accedi con la tua passkey.', en: 'Sign in with your passkey.' });

/**
 * While passkeys are required, a session from a mailed link can only enrol a member's first, even if it began before.
 * Once they have one, it is ended here.
 */
export async function mustEnrol({ db, config }: Context, { session }: Request, memberId: string): Promise<boolean> {
  if (session.isTrusted || !(await arePasskeysRequired(db, config))) return false;
  if (!(await isEnrolled(db, config, memberId))) return true;
  await promisify(session.destroy.bind(session))();
  throw passkeyNeeded();
}

export async function guardEnrolment(ctx: Context, req: Request, route: Route): Promise<void> {
  if (ctx.actor.type !== 'member' || !(await mustEnrol(ctx, req, ctx.actor.member.id)) || route.enrols) return;
  throw new AppError('forbidden', {
    it: 'Per continuare devi prima creare una passkey.',
    en: 'You must create a passkey before you continue.',
  });
}
