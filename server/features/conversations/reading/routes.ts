import { mailboxView } from '@shared/schema';
import { json } from '../../../http/responses';
import { route } from '../../../http/route';
import { may } from '../../../platform/actor';
import { listMailboxes, retryMailboxes } from './state';

export const mailboxRoutes = [
  route({
    method: 'get',
    path: '/api/admin/mailboxes',
    access: 'team',
    summary: 'Say how reading each mailbox is going',
    quiet: true,
    response: json(mailboxView.array()),
    async handle({ ctx }) {
      const all = await listMailboxes(ctx);
      // Colleagues must know that an answer may be missing. The accounts are part of the owner's set-up.
      return may(ctx.actor, 'owner') ? all : all.map(({ user, host, ...state }) => ({ ...state, failureDetail: null }));
    },
  }),
  route({
    method: 'post',
    path: '/api/admin/mailboxes/retry',
    access: 'owner',
    summary: 'Try now the mailboxes that could not be read',
    response: json(mailboxView.array()),
    handle: ({ ctx }) => retryMailboxes(ctx).then(() => listMailboxes(ctx)),
  }),
];
