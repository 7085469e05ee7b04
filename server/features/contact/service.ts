import { type Contact, type ContactForm, type ContactStatusForm, type Created, contactRequests } from '@shared/schema';
import { receive } from '../../intake/receive';
import { changeRequest } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only } from '../../platform/database';
import { checkNotStale } from '../../platform/stale-edit';
import { mailNewContact } from './mails';

export function submitContact(ctx: Context, caller: Caller, form: ContactForm): Promise<Created> {
  return receive(ctx, caller, {
    kind: 'contact',
    sender: form,
    async store(tx, received) {
      const contact = only(
        await tx
          .insert(contactRequests)
          .values({ ...form, ...received })
          .returning(),
      );
      await mailNewContact(tx, ctx, contact);
      return { id: contact.id };
    },
  });
}

export function changeContact(ctx: Context, id: string, { expected, ...change }: ContactStatusForm): Promise<Contact> {
  return changeRequest(ctx, 'contact', id, (contact) => {
    checkNotStale(contact, expected, change);
    return change;
  });
}
