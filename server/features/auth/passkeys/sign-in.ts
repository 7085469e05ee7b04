import { members, type PasskeySignIn, passkeys, type SignInOptions } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { AppError } from '../../../platform/errors';
import { createChallenge } from './challenges';
import { requirePasskeyDomain } from './relying-party';
import { userHandleOf, verifySignIn } from './webauthn';

const notEnrolled = (): AppError =>
  new AppError('unauthenticated', {
    it: 'Questa passkey non è registrata qui: forse è stata rimossa. Provane un’altra o accedi con un link.',
    en: 'This passkey isn’t enrolled here: it may have been removed. Try another, or sign in with a link.',
  });

export async function startPasskeySignIn(ctx: Context): Promise<SignInOptions> {
  const rpId = requirePasskeyDomain(ctx.config);
  return { ...(await createChallenge(ctx, null)), rpId, userVerification: 'required' };
}

/** Answers whose passkey signed the challenge. */
export async function finishPasskeySignIn(ctx: Context, answer: PasskeySignIn): Promise<{ email: string }> {
  const { db, config, clock } = ctx;
  const [known] = await db
    .select({ key: passkeys, email: members.email })
    .from(passkeys)
    .innerJoin(members, eq(members.id, passkeys.memberId))
    .where(and(eq(passkeys.credentialId, answer.id), eq(passkeys.domain, requirePasskeyDomain(config))));
  if (!known || answer.response.userHandle !== userHandleOf(known.key.memberId)) throw notEnrolled();

  const counter = await verifySignIn(ctx, known.key, answer);
  if (counter === null) {
    throw new AppError('unauthenticated', {
      it: `La verifica della passkey è scaduta o non è riuscita. Riprova da ${config.publicUrl}.`,
      en: `The passkey’s check timed out or failed. Try again from ${config.publicUrl}.`,
    });
  }
  const used = await db
    .update(passkeys)
    .set({ counter: sql`greatest(${passkeys.counter}, ${counter})`, lastUsedAt: clock.now() })
    .where(eq(passkeys.id, known.key.id))
    .returning();
  if (used.length === 0) throw notEnrolled();
  return { email: known.email };
}
