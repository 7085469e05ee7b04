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
import { created, json, paged } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { discardMail, listMail, readMail, readRecordMail, retryAllMail, retryMail, summarizeMail } from './service';
import { queueTestMail } from './test-mail';

export function mailRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/admin/mail',
      summary: 'List the outbox',
      query: listQuery(MAIL_STATUSES),
      answer: paged(mailView, ctx.config.publicUrl),
      handle: ({ query }) => listMail(ctx, query),
    }),
    route({
      method: 'get',
      path: '/api/admin/mail/summary',
      summary: 'Count the mail that has not gone',
      quiet: true,
      answer: json(mailSummaryView),
      handle: () => summarizeMail(ctx),
    }),
    route({
      method: 'post',
      path: '/api/admin/mail/test',
      summary: 'Send a test message to the admin',
      answer: created(createdView),
      handle: ({ caller }) => queueTestMail(ctx, caller),
    }),
    route({
      method: 'post',
      path: '/api/admin/mail/retry',
      summary: 'Try every waiting or failed message now',
      answer: json(retriedMailView),
      handle: () => retryAllMail(ctx),
    }),
    route({
      method: 'get',
      path: '/api/admin/mail/about/:id',
      summary: 'List the mail about a request or an offer that has not gone to its customer',
      quiet: true,
      answer: json(recordMailView),
      handle: ({ params }) => readRecordMail(ctx, params.id),
    }),
    route({
      method: 'get',
      path: '/api/admin/mail/:id',
      summary: 'Read one message',
      answer: json(openMailView),
      handle: ({ params }) => readMail(ctx, params.id),
    }),
    route({
      method: 'post',
      path: '/api/admin/mail/:id/retry',
      summary: 'Try a waiting, failed or held message now',
      answer: json(openMailView),
      handle: ({ params }) => retryMail(ctx, params.id),
    }),
    route({
      method: 'post',
      path: '/api/admin/mail/:id/discard',
      summary: 'Give up a message that has not gone',
      answer: json(openMailView),
      handle: ({ params }) => discardMail(ctx, params.id),
    }),
  ];
}
