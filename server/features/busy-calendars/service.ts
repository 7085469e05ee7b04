import { DAY_MS } from '@shared/rules/days';
import { type BusyCalendarView, busyCalendars, busyPeriods } from '@shared/schema';
import { eq, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { sha256 } from '../../platform/secrets';
import { runInWorker, WorkerOverrun } from '../../platform/worker';
import type { BusyTimes } from './busy-times';
import type { ExpandInput, ExpandOutput } from './expand.worker';
import { FeedError } from './feed-error';
import { fetchFeed } from './fetch-feed';

const EXPANSION_TIMEOUT_MS = 30_000;
// Back far enough for this week's view, and ahead past the longest horizon that can be set.
const [DAYS_BACK, DAYS_AHEAD] = [7, 200];

export async function expandFeed(input: ExpandInput, timeoutMs = EXPANSION_TIMEOUT_MS): Promise<BusyTimes> {
  const output = await runInWorker<ExpandInput, ExpandOutput>(
    'server/features/busy-calendars/expand.worker.ts',
    input,
    timeoutMs,
  ).catch((error: unknown) => {
    throw error instanceof WorkerOverrun ? new FeedError('too_complex') : error;
  });
  if ('spans' in output) return output;
  throw new FeedError(output.failure);
}

export async function readFeed(url: string, now: Date, stop?: AbortSignal): Promise<BusyTimes> {
  const window = { from: now.getTime() - DAYS_BACK * DAY_MS, to: now.getTime() + DAYS_AHEAD * DAY_MS };
  return expandFeed({ content: await fetchFeed(url, stop), window });
}

async function refreshCalendar({ db, clock, log }: Context, url: string, stop?: AbortSignal): Promise<void> {
  const [urlHash, now] = [sha256(url), clock.now()];
  const result = await readFeed(url, now, stop).catch((error: unknown) => {
    if (error instanceof FeedError) return error;
    throw error;
  });

  const hasFailed = result instanceof FeedError;
  if (hasFailed)
    log.warn(
      { host: new URL(url).host, failure: result.failure, detail: result.detail },
      'a calendar feed could not be read',
    );
  const state = hasFailed
    ? { checkedAt: now, failure: result.failure, failureDetail: result.detail }
    : {
        checkedAt: now,
        readAt: now,
        failure: null,
        failureDetail: null,
        skippedEvents: result.skippedEvents,
        firstSkippedDay: result.firstSkippedDay,
      };

  await transaction(db, async (tx) => {
    await tx
      .insert(busyCalendars)
      .values({ urlHash, ...state })
      .onConflictDoUpdate({ target: busyCalendars.urlHash, set: state });
    if (hasFailed) return;
    await tx.delete(busyPeriods).where(eq(busyPeriods.urlHash, urlHash));
    const periods = result.spans.map(({ from, to }) => ({ urlHash, startsAt: new Date(from), endsAt: new Date(to) }));
    if (periods.length > 0) await tx.insert(busyPeriods).values(periods);
  });
}

/** Reads every feed again. One that fails keeps its last good times; one that is no longer set loses them. */
export async function refreshCalendars(ctx: Context, stop?: AbortSignal): Promise<void> {
  const urls = ctx.config.busyCalendarUrls;
  await ctx.db.delete(busyCalendars).where(notInArray(busyCalendars.urlHash, urls.map(sha256)));
  // One at a time, so that memory holds one feed at most.
  for (const url of urls) await refreshCalendar(ctx, url, stop);
}

/** In the order of `BUSY_CALENDAR_URLS`. Only the host is shown, because the rest of the address opens the calendar. */
export async function listCalendars({ db, config }: Pick<Context, 'db' | 'config'>): Promise<BusyCalendarView[]> {
  const rows = await db.select().from(busyCalendars);
  const unread = {
    checkedAt: null,
    readAt: null,
    failure: null,
    failureDetail: null,
    skippedEvents: 0,
    firstSkippedDay: null,
  };
  return config.busyCalendarUrls.map((url) => ({
    ...(rows.find(({ urlHash }) => urlHash === sha256(url)) ?? unread),
    host: new URL(url).host,
  }));
}
