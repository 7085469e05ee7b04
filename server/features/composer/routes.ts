import type { ReplyArea } from '@shared/rules/composer';
import {
  messageDraftForm,
  messageDraftView,
  savedReplyForm,
  savedReplyView,
  signatureForm,
  signatureView,
} from '@shared/schema';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { signedInMember } from '../../platform/actor';
import { readSignature } from '../../platform/mail/signature';
import { readDraft, saveDraft } from './drafts';
import { addReply, changeReply, deleteReply, listReplies } from './saved-replies';
import { saveSignature } from './signature';

const signature = { path: '/api/admin/account/signature', access: 'team', sessionOnly: true } as const;

function replyRoutes(area: ReplyArea) {
  const [list, one] = [`/api/admin/saved-replies/${area}`, `/api/admin/saved-replies/${area}/:id`] as const;
  return [
    route({
      method: 'get',
      path: list,
      access: area,
      summary: `List the saved replies of ${area}, by name`,
      response: json(savedReplyView.array()),
      handle: ({ ctx }) => listReplies(ctx.db, area),
    }),
    route({
      method: 'post',
      path: list,
      access: area,
      summary: `Save a reply for ${area}`,
      body: savedReplyForm,
      response: created(savedReplyView),
      handle: ({ ctx, body }) => addReply(ctx.db, area, body),
    }),
    route({
      method: 'put',
      path: one,
      access: area,
      summary: `Change a saved reply of ${area}`,
      body: savedReplyForm,
      response: json(savedReplyView),
      handle: ({ ctx, params, body }) => changeReply(ctx.db, area, params.id, body),
    }),
    route({
      method: 'delete',
      path: one,
      access: area,
      summary: `Delete a saved reply of ${area}`,
      response: noContent,
      handle: ({ ctx, params }) => deleteReply(ctx.db, area, params.id),
    }),
  ];
}

function draftRoutes(access: ReplyArea) {
  const list = access === 'sales' ? 'people' : 'job-applications';
  const draft = { path: `/api/admin/${list}/:id/message-draft`, access, sessionOnly: true } as const;
  const whom = access === 'sales' ? 'a person' : 'a candidate';
  const recipient = (id: string) => (access === 'sales' ? { personId: id } : { applicationId: id });
  return [
    route({
      ...draft,
      method: 'get',
      summary: `Read your own unsent message to ${whom}`,
      response: json(messageDraftView),
      handle: async ({ ctx, params }) => ({ draft: await readDraft(ctx.db, ctx, recipient(params.id)) }),
    }),
    route({
      ...draft,
      method: 'put',
      summary: `Keep your own unsent message to ${whom}`,
      body: messageDraftForm,
      response: noContent,
      handle: ({ ctx, params, body }) => saveDraft(ctx, recipient(params.id), body),
    }),
    route({
      ...draft,
      method: 'delete',
      summary: `Discard your own unsent message to ${whom}`,
      response: noContent,
      handle: ({ ctx, params }) => saveDraft(ctx, recipient(params.id), null),
    }),
  ];
}

export const composerRoutes = [
  route({
    ...signature,
    method: 'get',
    summary: 'Read the signature of your own messages',
    response: json(signatureView),
    handle: ({ ctx }) => readSignature(ctx.db, signedInMember(ctx.actor)),
  }),
  route({
    ...signature,
    method: 'put',
    summary: 'Change the signature of your own messages',
    body: signatureForm,
    response: json(signatureView),
    handle: ({ ctx, body }) => saveSignature(ctx, body),
  }),
  ...replyRoutes('sales'),
  ...replyRoutes('hiring'),
  ...draftRoutes('sales'),
  ...draftRoutes('hiring'),
];
