import type { PageReader } from '../../../http/pages/page-data';
import type { Context } from '../../../platform/context';
import { isDatabaseUnavailable } from '../../../platform/database';
import { AppError } from '../../../platform/errors';
import type { TrafficEvent } from '../store/events';
import { type Shares, sitePages } from '../store/label-limits';
import { storeEvents } from '../store/store-events';

export const BUFFER_CAPACITY = 20_000;
const BATCH_SIZE = 2000;
const FLUSH_EVERY_MS = 250;
/** A time or a step may get here before another process has stored its view, so it is tried for some five seconds. */
const MAX_TRIES = 20;

export type EventBuffer = {
  /** Refuses with 503 when the buffer is full and can't be emptied. */
  add(event: TrafficEvent): Promise<void>;
  /** Stores all that was added before the call. What the database can't take now stays for the next one. */
  flush(): Promise<void>;
  stop(): Promise<void>;
};

export function createBuffer(ctx: Context, listedPages: PageReader['listedPages']): EventBuffer {
  const shares: Shares = new Map();
  const waiting: TrafficEvent[] = [];
  const tries = new WeakMap<TrafficEvent, number>();
  let running: Promise<void> = Promise.resolve();
  let queued: Promise<void> | null = null;
  let timer: NodeJS.Timeout | undefined;
  let isAway = false;
  let isStopped = false;

  function mayTryAgain(event: TrafficEvent): boolean {
    const count = (tries.get(event) ?? 0) + 1;
    tries.set(event, count);
    return count < MAX_TRIES;
  }

  async function storeWaiting(): Promise<void> {
    for (let left = waiting.length; left > 0; left -= BATCH_SIZE) {
      const batch = waiting.slice(0, Math.min(left, BATCH_SIZE));
      try {
        const paths = (await listedPages()).flatMap((page) => Object.values(page.paths));
        const unmatched = await storeEvents(ctx, batch, { sitePages: sitePages(paths), shares });
        waiting.push(...unmatched.filter(mayTryAgain));
      } catch (err) {
        if (isDatabaseUnavailable(err)) {
          if (!isAway) ctx.log.warn({ err }, 'page views are waiting for the database');
          isAway = true;
          return;
        }
        // Trying the same batch for ever would hold up every later one.
        ctx.log.error({ err, events: batch.length }, 'page views could not be stored');
      }
      waiting.splice(0, batch.length);
      isAway = false;
    }
  }

  function flush(): Promise<void> {
    queued ??= running.then(async () => {
      queued = null;
      await storeWaiting();
      if (waiting.length > 0) flushSoon();
    });
    running = queued;
    return queued;
  }

  function flushSoon(): void {
    if (timer || isStopped) return;
    timer = setTimeout(() => {
      timer = undefined;
      void flush();
    }, FLUSH_EVERY_MS);
  }

  return {
    flush,
    async add(event) {
      // Slowing callers to the database's pace keeps reports fresh, and what a crash can lose small.
      if (waiting.length >= 2 * BATCH_SIZE && !isAway) await running;
      if (waiting.length >= BUFFER_CAPACITY) throw new AppError('unavailable', undefined, { retryAfterSeconds: 5 });
      waiting.push(event);
      flushSoon();
    },
    async stop() {
      isStopped = true;
      clearTimeout(timer);
      await flush();
      const views = waiting.filter(({ type }) => type === 'view').length;
      if (views > 0) ctx.log.error({ views }, 'page views were lost: the database was away at shutdown');
    },
  };
}
