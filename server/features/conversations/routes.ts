import { MAX_MESSAGE_FILE_BYTES } from '@shared/rules/messages';
import {
  composerView,
  createdView,
  messageDismissalForm,
  messageFileView,
  messageForm,
  messagesQuery,
  messageView,
} from '@shared/schema';
import * as z from 'zod';
import { created, download, json, noContent, paged } from '../../http/responses';
import { route } from '../../http/route';
import { dismissMessage } from './answers';
import { addDraftFile, readMessageFile, removeDraftFile } from './files';
import { listMessages } from './listing';
import type { Owner } from './owner';
import { readComposer } from './recipient';
import { writeMessage } from './writing';

const OWNERS = {
  sales: { path: '/api/admin/people/:id', who: 'a person' },
  hiring: { path: '/api/admin/job-applications/:id', who: 'a candidate' },
} as const;

function ownerRoutes(area: Owner['area']) {
  const { path, who } = OWNERS[area];
  return [
    route({
      method: 'get',
      path: `${path}/messages`,
      access: area,
      summary: `List the mail with ${who}, newest first`,
      query: messagesQuery,
      response: paged(messageView),
      handle: ({ ctx, params, query }) => listMessages(ctx, { area, id: params.id }, query),
    }),
    route({
      method: 'post',
      path: `${path}/messages`,
      access: area,
      summary: `Write to ${who}`,
      body: messageForm,
      response: created(createdView),
      handle: ({ ctx, caller, params, body }) => writeMessage(ctx, caller, { area, id: params.id }, body),
    }),
    route({
      method: 'get',
      path: `${path}/composer`,
      access: area,
      summary: `Read the addresses, language and subject for a message to ${who}`,
      response: json(composerView),
      handle: ({ ctx, params }) => readComposer(ctx, { area, id: params.id }),
    }),
    route({
      method: 'post',
      path: `${path}/message-files`,
      access: area,
      summary: `Upload a file for a message to ${who}`,
      body: z.object({}),
      upload: { field: 'file', maxBytes: MAX_MESSAGE_FILE_BYTES },
      response: created(messageFileView),
      handle: ({ ctx, params, file }) => addDraftFile(ctx, { area, id: params.id }, file),
    }),
  ];
}

export const messageRoutes = [
  ...ownerRoutes('sales'),
  ...ownerRoutes('hiring'),
  route({
    method: 'get',
    path: '/api/admin/message-files/:id',
    access: 'team',
    summary: 'Download an attachment of a message in one of your areas',
    response: download('application/octet-stream'),
    handle: ({ ctx, params }) => readMessageFile(ctx, params.id),
  }),
  route({
    method: 'delete',
    path: '/api/admin/message-files/:id',
    access: 'team',
    summary: 'Take a file off a message that has not been sent',
    response: noContent,
    handle: ({ ctx, params }) => removeDraftFile(ctx, params.id),
  }),
  route({
    method: 'put',
    path: '/api/admin/messages/:id/dismissal',
    access: 'team',
    summary: 'Say that a message, and those before it, need no answer, or take that back',
    body: messageDismissalForm,
    isBodyOptional: true,
    response: noContent,
    handle: ({ ctx, params, body }) => dismissMessage(ctx, params.id, body.isDismissed),
  }),
];
