import type { HandContactForm } from '@shared/schema';
import {
  type Contact,
  type ContactForm,
  type ContactReceipt,
  type ContactStatusForm,
  type Created,
  contactRequests,
} from '@shared/schema';
import { checksColumns } from '../../intake/checks';
import { createIdempotently } from '../../intake/idempotency';
import { personFor } from '../../intake/people';
import { receive } from '../../intake/receive';
import { changeRequest } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';
import { emit } from '../../platform/events';
import { checkNotStale } from '../../platform/stale-edit';
import { campaignColumns, documentPath } from './campaign';
import { scopeColumns } from './scope';

export function submitContact(ctx: Context, caller: Caller, form: ContactForm): Promise<ContactReceipt> {
  return receive(ctx, caller, {
    kind: 'contact',
    sender: form,
    store: async (tx, received) =>
      only(
        await tx
          .insert(contactRequests)
          .values({
            ...form,
            ...received,
            ...scopeColumns(form.scope),
            ...checksColumns(form.checks),
            ...(await campaignColumns(tx, form, received)),
          })
          .returning(),
      ),
    respond: ({ id, documentToken }) => (documentToken ? { id, documentPath: documentPath(documentToken) } : { id }),
  });
}

/** A contact that the team enters. It is no visitor's: no limits, no conversion and no mail. */
export function enterContact(ctx: Context, caller: Caller, form: HandContactForm): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const now = ctx.clock.now();
    const personId = await personFor(tx, form, now);
    const values = { ...form, language: form.customerLanguage, personId, createdAt: now, updatedAt: now };
    const request = only(await tx.insert(contactRequests).values(values).returning());
    await emit(tx, ctx, 'request.received', { kind: 'contact', request, source: 'hand', sessionId: null, at: now });
    return { id: request.id };
  });
}

export function changeContact(ctx: Context, id: string, { expected, ...change }: ContactStatusForm): Promise<Contact> {
  return changeRequest(ctx, 'contact', id, (contact) => {
    checkNotStale(contact, expected, change);
    return change;
  });
}
