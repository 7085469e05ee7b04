import { MINUTE_MS } from '@shared/rules/days';
import type { Request } from 'express';
import { SESSION_MS, type SignedIn } from '../../http/session';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';

const RECENT_MINUTES = 30;

declare module 'express-session' {
  interface SessionData {
    passport: { user: SignedIn };
  }
}

/** Whoever finds a browser left open must not be able to give themselves a passkey, or take away its owner's. */
export function requireRecentSignIn({ clock }: Context, { session }: Request): void {
  const signedInAt = (session.passport?.user.until ?? 0) - SESSION_MS;
  if (clock.now().getTime() - signedInAt <= RECENT_MINUTES * MINUTE_MS) return;
  throw new AppError('conflict', {
    it: `Per modificare le passkey serve un accesso fatto negli ultimi ${RECENT_MINUTES} minuti. Esci, accedi di nuovo e riprova.`,
    en: `Changing passkeys takes a sign-in from the last ${RECENT_MINUTES} minutes. Sign out, sign in again and retry.`,
  });
}
