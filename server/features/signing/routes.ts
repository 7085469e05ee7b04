import { MAX_SIGNED_BYTES } from '@shared/rules/signing';
import { customerSigningView, signedCopyForm, signingForm, signingView } from '@shared/schema';
import { download, json } from '../../http/responses';
import { route } from '../../http/route';
import { byId, byToken } from '../../intake/offers';
import { addCopy, setRemoved, setSignedElsewhere } from './changes';
import { downloadCopy, readCustomerSigning, readSigning } from './reading';

const upload = { field: 'file', maxBytes: MAX_SIGNED_BYTES };

export const signingRoutes = [
  route({
    method: 'get',
    path: '/api/admin/offers/:id/signing',
    access: 'sales',
    summary: 'Read whether an offer is signed, and list its signed copies',
    response: json(signingView),
    handle: ({ ctx, params }) => readSigning(ctx, byId(params.id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/signing',
    access: 'sales',
    summary: 'Add a signed copy, PDF or .p7m, to a won offer',
    upload,
    response: json(signingView),
    handle: ({ ctx, params: { id }, file }) => addCopy(ctx, byId(id), file).then(() => readSigning(ctx, byId(id))),
  }),
  route({
    method: 'patch',
    path: '/api/admin/offers/:id/signing',
    access: 'sales',
    summary: 'Mark a won offer as signed elsewhere, or take that back',
    body: signingForm,
    response: json(signingView),
    handle: ({ ctx, params: { id }, body }) =>
      setSignedElsewhere(ctx, byId(id), body.isSignedElsewhere).then(() => readSigning(ctx, byId(id))),
  }),
  route({
    method: 'get',
    path: '/api/admin/signed-copies/:id',
    access: 'sales',
    summary: 'Download a signed copy',
    response: download('application/octet-stream'),
    handle: ({ ctx, params }) => downloadCopy(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/signed-copies/:id',
    access: 'sales',
    summary: 'Remove a signed copy, or bring it back',
    body: signedCopyForm,
    response: json(signingView),
    handle: ({ ctx, params, body }) =>
      setRemoved(ctx, params.id, body.isRemoved).then((offerId) => readSigning(ctx, byId(offerId))),
  }),
  route({
    method: 'get',
    path: '/api/offers/:token/signing',
    access: 'public',
    summary: 'Read whether an offer is signed, by its private link',
    response: json(customerSigningView),
    handle: ({ ctx, params }) => readCustomerSigning(ctx, byToken(params.token)),
  }),
  route({
    method: 'post',
    path: '/api/offers/:token/signing',
    access: 'public',
    summary: 'Send the signed copy of an accepted offer, as PDF or .p7m',
    limited: true,
    upload,
    response: json(customerSigningView),
    handle: ({ ctx, params: { token }, file }) =>
      addCopy(ctx, byToken(token), file).then(() => readCustomerSigning(ctx, byToken(token))),
  }),
];
