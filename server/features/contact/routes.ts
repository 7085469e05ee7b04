import { CONTACT_STATUSES } from '@shared/rules/statuses';
import { contactForm, contactStatusForm, contactView, createdView } from '@shared/schema';
import { created, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { changeContact, submitContact } from './service';

export function contactRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/contact',
      summary: 'Send a contact request',
      limited: true,
      body: contactForm,
      answer: created(createdView),
      handle: ({ caller, body }) => submitContact(ctx, caller, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/contacts/:id/status',
      summary: 'Change a contact request’s status or notes',
      body: contactStatusForm,
      answer: json(contactView),
      handle: ({ params, body }) => changeContact(ctx, params.id, body),
    }),
    ...requestRoutes(ctx, {
      kind: 'contact',
      path: '/api/admin/contacts',
      statuses: CONTACT_STATUSES,
      view: contactView,
      setStatus: (id, change) => changeContact(ctx, id, change),
    }),
  ];
}
