import {
  type Created,
  customerOfferView,
  type Offer,
  offerAnswerForm,
  offerDraftForm,
  offerListQuery,
  offerOriginForm,
  offerRowView,
  offerSendForm,
  offerStatusForm,
  offerView,
} from '@shared/schema';
import { created, download, json, noContent, paged } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { deleteDraft, reviseOffer, saveDraft } from './drafts';
import { readOfferFile } from './file';
import { answerOffer, setOutcome } from './outcomes';
import { listOffers, readCustomerOffer, readOffer } from './reading';
import { resendOffer, sendOffer } from './sending';
import { startOffer } from './starting';
import { byId, byToken } from './store';

const pdf = download('application/pdf');

function adminRoutes(ctx: Context): Route[] {
  const whole = ({ id }: Created): Promise<Offer> => readOffer(ctx, id);
  return [
    route({
      method: 'get',
      path: '/api/admin/offers',
      summary: 'List offers',
      query: offerListQuery,
      answer: paged(offerRowView, ctx.config.publicUrl),
      handle: ({ query }) => listOffers(ctx, query),
    }),
    route({
      method: 'post',
      path: '/api/admin/offers',
      summary: 'Start a draft offer: priced from a quote request, or blank',
      body: offerOriginForm,
      answer: created(offerView),
      handle: ({ caller, body }) => startOffer(ctx, caller, body).then(whole),
    }),
    route({
      method: 'get',
      path: '/api/admin/offers/:id',
      summary: 'Read one offer',
      answer: json(offerView),
      handle: ({ params }) => whole(params),
    }),
    route({
      method: 'put',
      path: '/api/admin/offers/:id',
      summary: 'Save a draft offer',
      body: offerDraftForm,
      answer: json(offerView),
      handle: ({ params, body }) => saveDraft(ctx, params.id, body).then(whole),
    }),
    route({
      method: 'delete',
      path: '/api/admin/offers/:id',
      summary: 'Delete a draft offer',
      answer: noContent,
      handle: ({ params }) => deleteDraft(ctx, params.id),
    }),
    route({
      method: 'get',
      path: '/api/admin/offers/:id/pdf',
      summary: 'Download the PDF of an offer',
      answer: pdf,
      handle: ({ params }) => readOfferFile(ctx, byId(params.id)),
    }),
    route({
      method: 'post',
      path: '/api/admin/offers/:id/send',
      summary: 'Number, freeze and mail a draft offer',
      body: offerSendForm,
      answer: json(offerView),
      handle: ({ params, body }) => sendOffer(ctx, params.id, body.version).then(whole),
    }),
    route({
      method: 'post',
      path: '/api/admin/offers/:id/resend',
      summary: 'Mail an open offer again',
      answer: json(offerView),
      handle: ({ params }) => resendOffer(ctx, params.id).then(whole),
    }),
    route({
      method: 'post',
      path: '/api/admin/offers/:id/revisions',
      summary: 'Start the next revision of an offer',
      answer: created(offerView),
      handle: ({ params }) => reviseOffer(ctx, params.id).then(whole),
    }),
    route({
      method: 'patch',
      path: '/api/admin/offers/:id/status',
      summary: 'Record the outcome of an offer, or take it back',
      body: offerStatusForm,
      answer: json(offerView),
      handle: ({ params, body }) => setOutcome(ctx, params.id, body).then(whole),
    }),
  ];
}

export function offerRoutes(ctx: Context): Route[] {
  return [
    ...adminRoutes(ctx),
    route({
      method: 'get',
      path: '/api/offers/:token',
      summary: 'Read an offer by its private link',
      answer: json(customerOfferView),
      handle: ({ params }) => readCustomerOffer(ctx, params.token),
    }),
    route({
      method: 'get',
      path: '/api/offers/:token/pdf',
      summary: 'Download the PDF of an offer by its private link',
      answer: pdf,
      handle: ({ params }) => readOfferFile(ctx, byToken(params.token)),
    }),
    route({
      method: 'post',
      path: '/api/offers/:token/answer',
      summary: 'Accept or decline an offer',
      limited: true,
      body: offerAnswerForm,
      answer: json(customerOfferView),
      handle: ({ params, body }) =>
        answerOffer(ctx, params.token, body).then(() => readCustomerOffer(ctx, params.token)),
    }),
  ];
}
