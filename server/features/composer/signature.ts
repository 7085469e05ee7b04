import type { Localized } from '@shared/rules/language';
import { type SignatureForm, signatures } from '@shared/schema';
import { signedInMember } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { readSignature } from '../../platform/mail/signature';
import { checkNotStale } from '../../platform/stale-edit';

export function saveSignature({ db, actor }: Context, { expected, ...signature }: SignatureForm): Promise<Localized> {
  const member = signedInMember(actor);
  return transaction(db, async (tx) => {
    await advisoryLock(tx, `signature:${member.id}`);
    checkNotStale(await readSignature(tx, member), expected, signature);
    await tx
      .insert(signatures)
      .values({ memberId: member.id, ...signature })
      .onConflictDoUpdate({ target: signatures.memberId, set: signature });
    return signature;
  });
}
