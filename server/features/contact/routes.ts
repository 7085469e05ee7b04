import { MAX_IMPORT_BYTES } from '@shared/rules/imports';
import { CONTACT_STATUSES } from '@shared/rules/statuses';
import {
  bulkForm,
  contactForm,
  contactReceipt,
  contactStatusForm,
  contactView,
  createdView,
  handContactForm,
  importOptions,
  importQuery,
} from '@shared/schema';
import { disconnectSignal } from '../../http/disconnect';
import { created, download, json } from '../../http/responses';
import { route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import { readDocument } from './campaign';
import { importAnswer } from './import/answer';
import { importLeads } from './import/service';
import { changeContact, enterContact, submitContact } from './service';

export const contactRoutes = [
  route({
    method: 'post',
    path: '/api/contact',
    access: 'public',
    summary: 'Send a contact request',
    limited: true,
    body: contactForm,
    response: created(contactReceipt),
    handle: ({ ctx, caller, body }) => submitContact(ctx, caller, body),
  }),
  route({
    method: 'get',
    path: '/api/documents/:token',
    access: 'public',
    summary: 'The PDF of a campaign page, for someone who sent its form',
    response: download('application/pdf'),
    handle: ({ ctx, params }) => readDocument(ctx, params.token),
  }),
  route({
    method: 'patch',
    path: '/api/admin/contacts/:id/status',
    access: 'sales',
    summary: 'Change a contact request’s status or notes',
    body: contactStatusForm,
    response: json(contactView),
    handle: ({ ctx, params, body }) => changeContact(ctx, params.id, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/contacts',
    access: 'sales',
    summary: 'Enter a contact by hand',
    body: handContactForm,
    response: created(createdView),
    handle: ({ ctx, caller, body }) => enterContact(ctx, caller, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/contacts/import',
    access: 'sales',
    summary: 'Import leads from CSV or XLSX or, with dryRun, only preview them',
    query: importQuery,
    body: importOptions,
    upload: { field: 'file', maxBytes: MAX_IMPORT_BYTES },
    response: importAnswer,
    handle: ({ ctx, file, body, query, caller, res }) =>
      importLeads(ctx, { file, options: body, ...query, language: caller.language, signal: disconnectSignal(res) }),
  }),
  ...requestRoutes({ kind: 'contact', bulkForm: bulkForm(CONTACT_STATUSES), setStatus: changeContact }),
];
