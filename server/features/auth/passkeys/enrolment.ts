import { type EnrolmentOptions, type NewPasskey, type PasskeyView, passkeys } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Member } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { type Queryable, transaction } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { findMember } from '../../../platform/members';
import { readSettings } from '../../../platform/settings';
import { createChallenge } from './challenges';
import { requirePasskeyDomain } from './relying-party';
import { lockPasskeys, mustUsePasskey } from './requirement';
import { toPasskeyView } from './service';
import { passkeyNeeded } from './session-rule';
import { ALGORITHMS, userHandleOf, verifyEnrolment } from './webauthn';

const MAX_PASSKEYS = 20;

async function checkRoom(db: Queryable, member: Member): Promise<void> {
  if ((await db.$count(passkeys, eq(passkeys.memberId, member.id))) < MAX_PASSKEYS) return;
  throw new AppError('conflict', {
    it: `Puoi avere al massimo ${MAX_PASSKEYS} passkey: rimuovine una che non usi.`,
    en: `You can have at most ${MAX_PASSKEYS} passkeys: remove one that you don’t use.`,
  });
}

export async function startEnrolment(ctx: Context, member: Member): Promise<EnrolmentOptions> {
  const { db, config } = ctx;
  const domain = requirePasskeyDomain(config);
  await checkRoom(db, member);
  const { company } = await readSettings(db);
  const own = await db.select({ id: passkeys.credentialId }).from(passkeys).where(eq(passkeys.memberId, member.id));
  return {
    ...(await createChallenge(ctx, member.id)),
    rp: { id: domain, name: company.brand },
    user: { id: userHandleOf(member.id), name: member.email, displayName: member.name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: 'public-key', alg })),
    excludeCredentials: own.map(({ id }) => ({ type: 'public-key', id })),
    authenticatorSelection: { residentKey: 'required', requireResidentKey: true, userVerification: 'required' },
  };
}

export async function finishEnrolment(
  ctx: Context,
  member: Member,
  { name, credential }: NewPasskey,
  { isTrusted }: { isTrusted?: boolean },
): Promise<PasskeyView> {
  const { config } = ctx;
  const key = await verifyEnrolment(ctx, member.id, credential);
  if (!key) {
    throw new AppError('invalid', {
      it: `La verifica della passkey è scaduta o non è riuscita. Riprova da ${config.publicUrl}.`,
      en: `The passkey’s check timed out or failed. Try again from ${config.publicUrl}.`,
    });
  }
  return transaction(ctx.db, async (tx) => {
    await lockPasskeys(tx);
    // Since the call was let in, the member may have been removed, or have enrolled from another mailed link.
    if (!(await findMember(tx, config, member.email))) throw new AppError('forbidden');
    if (!isTrusted && (await mustUsePasskey(tx, config, member.email))) throw passkeyNeeded();
    await checkRoom(tx, member);
    const at = ctx.clock.now();
    const [row] = await tx
      .insert(passkeys)
      .values({ ...key, name, memberId: member.id, domain: requirePasskeyDomain(config), createdAt: at })
      .onConflictDoNothing()
      .returning();
    if (!row) {
      throw new AppError('conflict', {
        it: 'Questa passkey è già registrata.',
        en: 'This passkey is already enrolled.',
      });
    }
    await emit(tx, ctx, 'passkey.added', { memberId: member.id, passkeyId: row.id, at });
    return toPasskeyView(config, row);
  });
}
