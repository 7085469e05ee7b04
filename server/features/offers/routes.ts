import {
  type Created,
  customerOfferView,
  type Offer,
  offerAnswerForm,
  offerBasisForm,
  offerDraftForm,
  offerListQuery,
  offerRowView,
  offerSendForm,
  offerStatusForm,
  offerView,
} from '@shared/schema';
import { created, download, json, noContent, paged } from '../../http/responses';
import { route } from '../../http/route';
import { byId, byToken } from '../../intake/offers';
import type { Context } from '../../platform/context';
import { contentRoutes } from './content-routes';
import { deleteDraft, reviseOffer, saveDraft } from './drafts';
import { readOfferFile } from './file';
import { answerOffer, setOutcome } from './outcomes';
import { presetRoutes } from './presets/routes';
import { listOffers, readCustomerOffer, readOffer } from './reading';
import { draftRenewal } from './renewal';
import { resendOffer, sendOffer } from './sending';
import { startOffer } from './starting';

const pdf = download('application/pdf');

/** A change answers the whole offer, as a read would. */
const whole =
  (ctx: Context) =>
  ({ id }: Created): Promise<Offer> =>
    readOffer(ctx, id);

const adminRoutes = [
  route({
    method: 'get',
    path: '/api/admin/offers',
    access: 'sales',
    summary: 'List offers',
    query: offerListQuery,
    response: paged(offerRowView),
    handle: ({ ctx, query }) => listOffers(ctx, query),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers',
    access: 'sales',
    summary: 'Start a draft offer: priced from a quote request, or from the template of its service',
    body: offerBasisForm,
    response: created(offerView),
    handle: ({ ctx, caller, body }) => startOffer(ctx, caller, body).then(whole(ctx)),
  }),
  route({
    method: 'get',
    path: '/api/admin/offers/:id',
    access: 'sales',
    summary: 'Read one offer',
    response: json(offerView),
    handle: ({ ctx, params }) => readOffer(ctx, params.id),
  }),
  route({
    method: 'put',
    path: '/api/admin/offers/:id',
    access: 'sales',
    summary: 'Save a draft offer',
    body: offerDraftForm,
    response: json(offerView),
    handle: ({ ctx, params, body }) => saveDraft(ctx, params.id, body).then(whole(ctx)),
  }),
  route({
    method: 'delete',
    path: '/api/admin/offers/:id',
    access: 'sales',
    summary: 'Delete a draft offer',
    response: noContent,
    handle: ({ ctx, params }) => deleteDraft(ctx, params.id),
  }),
  route({
    method: 'get',
    path: '/api/admin/offers/:id/pdf',
    access: 'sales',
    summary: 'Download the PDF of an offer',
    response: pdf,
    handle: ({ ctx, params }) => readOfferFile(ctx, byId(params.id)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/send',
    access: 'sales',
    summary: 'Number, freeze and mail a draft offer',
    body: offerSendForm,
    response: json(offerView),
    handle: ({ ctx, params, body }) => sendOffer(ctx, params.id, body.version).then(whole(ctx)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/resend',
    access: 'sales',
    summary: 'Mail an open offer again',
    response: json(offerView),
    handle: ({ ctx, params }) => resendOffer(ctx, params.id).then(whole(ctx)),
  }),
  route({
    method: 'post',
    path: '/api/admin/offers/:id/revisions',
    access: 'sales',
    summary: 'Start the next revision of an offer',
    response: created(offerView),
    handle: ({ ctx, params }) => reviseOffer(ctx, params.id).then(whole(ctx)),
  }),
  route({
    method: 'post',
    path: '/api/admin/contracts/:id/renew',
    access: 'sales',
    summary: 'Draft the offer that renews a contract, or find it',
    response: created(offerView),
    handle: ({ ctx, params }) => draftRenewal(ctx, params.id).then(whole(ctx)),
  }),
  route({
    method: 'patch',
    path: '/api/admin/offers/:id/status',
    access: 'sales',
    summary: 'Record the outcome of an offer, or take it back',
    body: offerStatusForm,
    response: json(offerView),
    handle: ({ ctx, params, body }) => setOutcome(ctx, params.id, body).then(whole(ctx)),
  }),
];

export const offerRoutes = [
  ...contentRoutes,
  ...presetRoutes,
  ...adminRoutes,
  route({
    method: 'get',
    path: '/api/offers/:token',
    access: 'public',
    summary: 'Read an offer by its private link',
    response: json(customerOfferView),
    handle: ({ ctx, params }) => readCustomerOffer(ctx, params.token),
  }),
  route({
    method: 'get',
    path: '/api/offers/:token/pdf',
    access: 'public',
    summary: 'Download the PDF of an offer by its private link',
    response: pdf,
    handle: ({ ctx, params }) => readOfferFile(ctx, byToken(params.token)),
  }),
  route({
    method: 'post',
    path: '/api/offers/:token/answer',
    access: 'public',
    summary: 'Accept or decline an offer',
    limited: true,
    body: offerAnswerForm,
    response: json(customerOfferView),
    handle: ({ ctx, params, body }) =>
      answerOffer(ctx, params.token, body).then(() => readCustomerOffer(ctx, params.token)),
  }),
];
