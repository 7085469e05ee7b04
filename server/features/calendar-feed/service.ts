import { type CalendarFeed, calendarFeeds } from '@shared/schema';
import { and, eq, ne } from 'drizzle-orm';
import { type Member, may, signedInMember } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { type Tx, transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { listMembers } from '../../platform/members';
import { randomToken, sha256 } from '../../platform/secrets';

declare module '../../platform/events' {
  interface Events {
    'calendar_feed.changed': { memberId: string; change: 'created' | 'revoked' };
  }
}

type FeedRow = typeof calendarFeeds.$inferSelect;

/** A change of `ADMIN_EMAIL` changes a role, or takes someone off the team, without any event. */
const holderOf = (feed: FeedRow, team: Member[]): Member | undefined =>
  team.find(({ id, role }) => id === feed.memberId && role === feed.role);

function subscriber({ actor }: Context): Member {
  if (!may(actor, 'sales') && !may(actor, 'hiring')) throw new AppError('forbidden');
  return signedInMember(actor);
}

export async function revokeFeed(tx: Tx, ctx: Context, memberId: string): Promise<void> {
  const [revoked] = await tx.delete(calendarFeeds).where(eq(calendarFeeds.memberId, memberId)).returning();
  if (revoked) await emit(tx, ctx, 'calendar_feed.changed', { memberId, change: 'revoked', at: ctx.clock.now() });
}

export function revokeOrphanedFeeds(ctx: Context): Promise<number> {
  return transaction(ctx.db, async (tx) => {
    const feeds = await tx.select().from(calendarFeeds);
    const team = await listMembers(tx, ctx.config);
    const orphans = feeds.filter((feed) => !holderOf(feed, team));
    for (const { memberId } of orphans) await revokeFeed(tx, ctx, memberId);
    return orphans.length;
  });
}

export async function readOwnFeed(ctx: Context): Promise<CalendarFeed | null> {
  const { id, role } = subscriber(ctx);
  const isTheirs = and(eq(calendarFeeds.memberId, id), eq(calendarFeeds.role, role));
  const [feed] = await ctx.db.select().from(calendarFeeds).where(isTheirs);
  return feed ?? null;
}

/** It never replaces a working address, or a stale tab would silently stop the calendars that subscribe to it. */
export function createOwnFeed(ctx: Context): Promise<{ url: string }> {
  const { id: memberId, role } = subscriber(ctx);
  const [token, at] = [randomToken(), ctx.clock.now()];
  const feed = { hash: sha256(token), role, createdAt: at, lastReadAt: null };
  return transaction(ctx.db, async (tx) => {
    const [stored] = await tx
      .insert(calendarFeeds)
      .values({ memberId, ...feed })
      .onConflictDoUpdate({ target: calendarFeeds.memberId, set: feed, setWhere: ne(calendarFeeds.role, role) })
      .returning();
    if (!stored) {
      throw new AppError('conflict', {
        it: 'Ne hai già uno: per averne un altro, prima revocalo.',
        en: 'You already have one: revoke it first to get another.',
      });
    }
    await emit(tx, ctx, 'calendar_feed.changed', { memberId, change: 'created', at });
    return { url: `${ctx.config.publicUrl}/api/calendar/${token}/feed.ics` };
  });
}

export function revokeOwnFeed(ctx: Context): Promise<void> {
  const { id } = subscriber(ctx);
  return transaction(ctx.db, (tx) => revokeFeed(tx, ctx, id));
}

/** Answers whose feed this is, and notes that a calendar has come for it. */
export async function openFeed({ db, config, clock }: Context, token: string): Promise<Member> {
  const isIt = eq(calendarFeeds.hash, sha256(token));
  const [feed] = await db.select().from(calendarFeeds).where(isIt);
  const member = feed && holderOf(feed, await listMembers(db, config));
  if (!member) throw new AppError('not_found');
  await db.update(calendarFeeds).set({ lastReadAt: clock.now() }).where(isIt);
  return member;
}
