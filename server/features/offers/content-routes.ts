import { MAX_ATTACHMENT_BYTES } from '@shared/rules/offers';
import { applyTemplateForm, offerCopyForm, offerListQuery, offerView } from '@shared/schema';
import { created, download, json } from '../../http/responses';
import { route } from '../../http/route';
import { byId, byToken } from '../../intake/offers';
import { CSV_TYPE } from '../../platform/csv';
import { addAttachment, readAttachment, removeAttachment } from './attachments';
import { exportOffers } from './export';
import { readOffer } from './reading';
import { applyTemplate, duplicateOffer } from './reuse';

/** These go before the other routes, where `:id` would take `export` for an id. */
export const contentRoutes = [
  route({
    method: 'get',
    path: '/api/admin/offers/export',
    access: 'sales',
    summary: 'Export the offers, as filtered, to CSV with billing data',
    query: offerListQuery,
    response: download(CSV_TYPE),
    handle: ({ ctx, query, caller }) => exportOffers(ctx, query, caller.language),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/template',
    access: 'sales',
    summary: 'Fill a draft that has no lines from the template of a service',
    body: applyTemplateForm,
    response: json(offerView),
    handle: ({ ctx, params: { id }, body }) => applyTemplate(ctx, id, body.service).then(() => readOffer(ctx, id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/copies',
    access: 'sales',
    summary: 'Duplicate an offer as a new draft, for the same customer or another',
    body: offerCopyForm,
    response: created(offerView),
    handle: ({ ctx, caller, params, body }) =>
      duplicateOffer(ctx, caller, params.id, body.customer === 'same').then(({ id }) => readOffer(ctx, id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/attachments',
    access: 'sales',
    summary: 'Attach a PDF to a draft offer',
    upload: { field: 'file', maxBytes: MAX_ATTACHMENT_BYTES },
    response: json(offerView),
    handle: ({ ctx, params: { id }, file }) => addAttachment(ctx, id, file).then(() => readOffer(ctx, id)),
  }),
  route({
    method: 'get',
    path: '/api/admin/offers/:id/attachments/:fileId',
    access: 'sales',
    summary: 'Download an attachment of an offer',
    response: download('application/pdf'),
    handle: ({ ctx, params }) => readAttachment(ctx, byId(params.id), params.fileId),
  }),
  route({
    method: 'delete',
    path: '/api/admin/offers/:id/attachments/:fileId',
    access: 'sales',
    summary: 'Remove an attachment from a draft offer',
    response: json(offerView),
    handle: ({ ctx, params: { id, fileId } }) => removeAttachment(ctx, id, fileId).then(() => readOffer(ctx, id)),
  }),
  route({
    method: 'get',
    path: '/api/offers/:token/attachments/:id',
    access: 'public',
    summary: 'Download an attachment of an offer by its private link',
    response: download('application/pdf'),
    handle: ({ ctx, params }) => readAttachment(ctx, byToken(params.token), params.id),
  }),
];
