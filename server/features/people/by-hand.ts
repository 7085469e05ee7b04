import { type Created, contactRequests, type HandContactForm } from '@shared/schema';
import { recordHistory } from '../../intake/history';
import { createOnce } from '../../intake/idempotency';
import { personFor } from '../../intake/people';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';

/** The owner enters a contact. It is no visitor's: no limits, no conversion and no mail. */
export function enterContact(ctx: Context, caller: Caller, form: HandContactForm): Promise<Created> {
  return createOnce(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    const personId = await personFor(tx, form, now);
    const values = { ...form, language: form.customerLanguage, personId, createdAt: now, updatedAt: now };
    const { id } = only(await tx.insert(contactRequests).values(values).returning({ id: contactRequests.id }));
    const details = { source: 'hand' };
    await recordHistory(tx, { subjectKind: 'contact', subjectId: id, event: 'received', details, createdAt: now });
    return { id };
  });
}
