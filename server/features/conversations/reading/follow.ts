import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../../platform/context';
import { knownSince } from '../known';
import type { Account } from './account';
import { findFolders, withConnection } from './connection';
import { isRefusal, type MailboxError, mailboxError, retryDelayMs } from './failure';
import { addressesOf, finishLookingBack } from './look-back';
import { type Reader, readFolder } from './read-folder';
import { addMailbox, readState, saveState } from './state';

/** `wait` is how long a delay really lasts, which tests shorten. */
export type Pace = { roundMs: number; checkMs: number; wait(ms: number): number };

const HEALTHY = { failure: null, failureDetail: null, retryAt: null };

export const pause = (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});

async function readRound(reader: Reader): Promise<void> {
  const { ctx, account, client } = reader;
  const { lookBackFor } = await readState(ctx.db, account.key);
  const lookBack = await knownSince(ctx.db, await addressesOf(ctx.db, lookBackFor));
  const folders = await findFolders(client);
  for (const folder of folders) await readFolder(reader, folder, lookBack);
  if (lookBackFor.length > 0) await finishLookingBack(ctx.db, account.key, lookBackFor);
  await saveState(ctx.db, account.key, { ...HEALTHY, readAt: ctx.clock.now(), hasSentFolder: folders.length > 1 });
  reader.setbacks.clear();
}

/** IDLE tells of new mail in the inbox at once. The timer is for Sent, and for servers that tell nothing. */
async function keepReading(reader: Reader, { roundMs }: Pace, onRead: () => void): Promise<never> {
  const { client } = reader;
  let news = new AbortController();
  client.on('exists', () => news.abort()).on('close', () => news.abort());
  for (;;) {
    news = new AbortController();
    await readRound(reader);
    onRead();
    if (news.signal.aborted) continue;
    // The next command ends it.
    client.idle().catch(() => {});
    await pause(roundMs, news.signal);
  }
}

/** Waits out a failure, unless the admin asks for a try. */
async function backOff(ctx: Context, key: string, ms: number, pace: Pace, signal: AbortSignal): Promise<void> {
  for (let left = pace.wait(ms); left > 0 && !signal.aborted; left -= pace.checkMs) {
    await pause(Math.min(left, pace.checkMs), signal);
    if (!signal.aborted && (await readState(ctx.db, key)).retryAt === null) return;
  }
}

/** Reads a mailbox until `signal`, through any trouble with its server. It rejects when the database is away. */
export async function follow(ctx: Context, account: Account, pace: Pace, signal: AbortSignal): Promise<void> {
  const { key, host } = account;
  const setbacks = new Map<string, number>();
  let last: MailboxError | null = null;
  let failuresInARow = 0;
  let isFresh = false;

  function onRead(): void {
    if (last) ctx.log.info({ host }, 'mailbox is read again');
    [last, failuresInARow, isFresh] = [null, 0, true];
  }

  await addMailbox(ctx.db, key);
  while (!signal.aborted) {
    isFresh = false;
    const err = await withConnection(ctx, account, signal, async (client) => {
      // The first reading of a large mailbox is long, and a refusal that has been mended must not show meanwhile.
      if (!last || isRefusal(last.failure)) await saveState(ctx.db, key, HEALTHY);
      return keepReading({ ctx, account, client, setbacks }, pace, onRead);
    }).catch((error: unknown) => error);
    if (signal.aborted) return;
    // Servers end healthy sessions all the time, and when a token runs out. That is no failure until a new one fails.
    if (isFresh) {
      await pause(pace.wait(1000), signal);
      continue;
    }
    const error = mailboxError(err);
    const { failure, detail } = error;
    const isSame: boolean = last?.failure === failure;
    failuresInARow = last && isRefusal(last.failure) === isRefusal(failure) ? failuresInARow + 1 : 1;
    last = error;
    const ms = retryDelayMs(failure, failuresInARow);
    await saveState(ctx.db, key, { failure, failureDetail: detail, retryAt: new Date(ctx.clock.now().getTime() + ms) });
    if (!isSame) ctx.log.warn({ host, failure, detail, err }, 'mailbox cannot be read');
    await backOff(ctx, key, ms, pace, signal);
  }
}
