import { calendarFeeds } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { calendarFeedRoutes } from './routes';
import { revokeFeed, revokeOrphanedFeeds } from './service';

export const calendarFeedFeature = {
  tables: [
    {
      table: calendarFeeds,
      merge: 'A member’s, and tied to no person.',
      copy: 'The firm’s own staff.',
      erase: 'Goes when its member leaves the team or changes role.',
      expire: revokeOrphanedFeeds,
    },
  ],
  routes: calendarFeedRoutes,
  on: {
    'member.role_changed': (tx, ctx, { member }) => revokeFeed(tx, ctx, member.id),
    'member.removed': (tx, ctx, { member }) => revokeFeed(tx, ctx, member.id),
    // The lost device probably subscribes to it.
    'passkeys.reset': (tx, ctx, { memberId }) => revokeFeed(tx, ctx, memberId),
    'member.signed_out': (tx, ctx, { memberId }) => revokeFeed(tx, ctx, memberId),
    // A former ADMIN_EMAIL who comes back starts without the feed of their first time.
    'member.invited': (tx, ctx, { member }) => revokeFeed(tx, ctx, member.id),
  },
} satisfies Feature;
