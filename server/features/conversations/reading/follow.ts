import type { MailboxFailure } from '@shared/rules/mailboxes';
import type { Context } from '../../../platform/context';
import { isDatabaseUnavailable } from '../../../platform/database';
import { pause } from '../../../platform/pause';
import { knownSince } from '../known';
import type { Account } from './account';
import { openInbox, openSent, withConnection } from './connection';
import { mailboxError, retryDelayMs } from './failure';
import { addressesOf, finishLookingBack } from './look-back';
import { type Reader, readFolder, type Setbacks } from './read-folder';
import { addMailbox, readState, saveState } from './state';

/** `wait` is how long a delay really lasts, which tests shorten. */
export type Pace = { roundMs: number; checkMs: number; wait(ms: number): number };

const HEALTHY = { failure: null, failureDetail: null, retryAt: null };

async function readRound(reader: Reader): Promise<void> {
  const { ctx, account, client } = reader;
  const { lookBackFor } = await readState(ctx.db, account.key);
  const lookBack = await knownSince(ctx.db, await addressesOf(ctx.db, lookBackFor), ctx.config);
  // Sent comes first, so that an answer finds the message that it answers. The inbox stays open for IDLE.
  const sent = await openSent(client);
  const hasNewSent = sent !== null && (await readFolder(reader, 'sent', sent, lookBack));
  await readFolder(reader, 'inbox', await openInbox(client), lookBack, hasNewSent);
  if (lookBackFor.length > 0) await finishLookingBack(ctx.db, account.key, lookBackFor);
  await saveState(ctx.db, account.key, { ...HEALTHY, readAt: ctx.clock.now(), hasSentFolder: sent !== null });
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

/** `hasRead` is whether it got through a whole round first. */
type Ending = { err: unknown; hasRead: boolean; isDatabaseAway: boolean };

/** Reads over one connection, until something ends it. */
async function runSession(mailbox: Omit<Reader, 'client'>, pace: Pace, signal: AbortSignal): Promise<Ending> {
  const { ctx, account } = mailbox;
  const ending = { hasRead: false, isDatabaseAway: false };
  const err = await withConnection(ctx, account, signal, async (client) => {
    try {
      // The first reading of a large mailbox is long, and a failure that has ended must not show meanwhile.
      await saveState(ctx.db, account.key, HEALTHY);
      await keepReading({ ...mailbox, client }, pace, () => (ending.hasRead = true));
    } catch (error) {
      ending.isDatabaseAway = client.usable && isDatabaseUnavailable(error);
      throw error;
    }
  }).catch((error: unknown) => error);
  return { ...ending, err };
}

/** Reads a mailbox until `signal`, through any trouble with its server. It rejects when the database is away. */
export async function follow(ctx: Context, account: Account, pace: Pace, signal: AbortSignal): Promise<void> {
  const { key, host } = account;
  const setbacks: Setbacks = new Map();
  let failures: MailboxFailure[] = [];
  await addMailbox(ctx.db, key);
  while (!signal.aborted) {
    const stuckBefore = setbacks.size;
    const { err, hasRead, isDatabaseAway } = await runSession({ ctx, account, setbacks }, pace, signal);
    if (signal.aborted) return;
    if (isDatabaseAway) throw err;
    // Getting as far as another message is progress too.
    if (hasRead || setbacks.size > stuckBefore) failures = [];
    // Servers end healthy sessions all the time, and when a token runs out. That is no failure until a new one fails.
    if (hasRead) {
      await pause(pace.wait(1000), signal);
      continue;
    }
    const { failure, detail } = mailboxError(err);
    if (failures.at(-1) !== failure) ctx.log.warn({ host, failure, detail, err }, 'mailbox cannot be read');
    failures = [...failures.slice(-10), failure];
    const ms = retryDelayMs(failures);
    await saveState(ctx.db, key, { failure, failureDetail: detail, retryAt: new Date(ctx.clock.now().getTime() + ms) });
    await backOff(ctx, key, ms, pace, signal);
  }
}
