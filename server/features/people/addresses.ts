import { fullName } from '@shared/rules/names';
import { people } from '@shared/schema';
import { hasAddress, lockPerson, updatePerson } from '../../intake/people';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { fieldError } from '../../platform/errors';
import { emit } from '../../platform/events';

const MAX_OTHER_ADDRESSES = 10;

/** Adding one that they already have changes nothing. */
export function addAddress(ctx: Context, id: string, email: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, `address:${email}`);
    const person = await lockPerson(tx, id);
    const [holder] = await tx.select().from(people).where(hasAddress(email));
    if (holder?.id === person.id) return;
    if (holder) {
      const name = fullName(holder);
      throw fieldError('conflict', 'email', {
        it: `è già nella scheda di ${name}; se è la stessa persona, scrivilo in «Correggi» per unire le schede`,
        en: `already belongs to ${name}; if that is the same person, enter it under “Correct” to merge them`,
      });
    }
    if (person.otherEmails.length >= MAX_OTHER_ADDRESSES) {
      throw fieldError('conflict', 'email', {
        it: `una scheda ha al massimo ${MAX_OTHER_ADDRESSES} altri indirizzi; togline prima uno`,
        en: `a person has at most ${MAX_OTHER_ADDRESSES} other addresses; remove one first`,
      });
    }
    const at = ctx.clock.now();
    const formerEmails = person.formerEmails.filter((address) => address !== email);
    await updatePerson(tx, id, { otherEmails: [...person.otherEmails, email], formerEmails }, at);
    await emit(tx, ctx, 'person.corrected', {
      personId: person.id,
      isMerge: false,
      isRenamed: false,
      isReaddressed: true,
      at,
    });
  });
}

/** It becomes a former address, so that the privacy desk still finds the way from it to what it left here. */
export function removeAddress(ctx: Context, id: string, email: string): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    const person = await lockPerson(tx, id);
    if (!person.otherEmails.includes(email)) return;
    const at = ctx.clock.now();
    const otherEmails = person.otherEmails.filter((address) => address !== email);
    await updatePerson(tx, id, { otherEmails, formerEmails: [...new Set([...person.formerEmails, email])] }, at);
    await emit(tx, ctx, 'person.corrected', {
      personId: person.id,
      isMerge: false,
      isRenamed: false,
      isReaddressed: false,
      at,
    });
  });
}
