import { MAIL_STATUSES } from '@shared/rules/mail';
import {
  createdView,
  listQuery,
  mailSummaryView,
  mailView,
  openMailView,
  recordMailView,
  retriedMailView,
} from '@shared/schema';
import { created, json, paged } from '../../http/responses';
import { route } from '../../http/route';
import { discardMail, listMail, readMail, readRecordMail, retryAllMail, retryMail, summarizeMail } from './service';
import { queueTestMail } from './test-mail';

export const mailRoutes = [
  route({
    method: 'get',
    path: '/api/admin/mail',
    access: 'owner',
    summary: 'List the outbox',
    query: listQuery(MAIL_STATUSES),
    response: paged(mailView),
    handle: ({ ctx, query }) => listMail(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/mail/summary',
    access: 'owner',
    summary: 'Count the mail that has not gone',
    quiet: true,
    response: json(mailSummaryView),
    handle: ({ ctx }) => summarizeMail(ctx),
  }),
  route({
    method: 'post',
    path: '/api/admin/mail/test',
    access: 'owner',
    summary: 'Send a test message to whoever asks',
    response: created(createdView),
    handle: ({ ctx, caller }) => queueTestMail(ctx, caller),
  }),
  route({
    method: 'post',
    path: '/api/admin/mail/retry',
    access: 'owner',
    summary: 'Try every waiting or failed message now, except those that came back',
    response: json(retriedMailView),
    handle: ({ ctx }) => retryAllMail(ctx),
  }),
  route({
    method: 'get',
    path: '/api/admin/mail/about/:id',
    access: 'team',
    summary: 'List the mail about a request or an offer that has not gone to its customer',
    quiet: true,
    response: json(recordMailView),
    handle: ({ ctx, params }) => readRecordMail(ctx, params.id),
  }),
  route({
    method: 'get',
    path: '/api/admin/mail/:id',
    access: 'owner',
    summary: 'Read one message',
    response: json(openMailView),
    handle: ({ ctx, params }) => readMail(ctx, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/mail/:id/retry',
    access: 'team',
    summary: 'Try a waiting, failed or held message now',
    response: json(openMailView),
    handle: ({ ctx, params }) => retryMail(ctx, params.id),
  }),
  route({
    method: 'post',
    path: '/api/admin/mail/:id/discard',
    access: 'team',
    summary: 'Give up a message that has not gone',
    response: json(openMailView),
    handle: ({ ctx, params }) => discardMail(ctx, params.id),
  }),
];
