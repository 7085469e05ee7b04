import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Context } from '../../../platform/context';
import { isDatabaseUnavailable } from '../../../platform/database';
import { tryToHold } from '../../../platform/jobs/presence';
import { pause } from '../../../platform/pause';
import { type Account, accountsOf } from './account';
import { follow, type Pace } from './follow';

const PACE: Pace = { roundMs: 15_000, checkMs: 2000, wait: (ms) => ms };
const STOP_TIMEOUT_MS = 3000;

/**
 * Waits until no other process reads the mailbox, and then reads it. The lock goes with its connection, so a process
 * that dies hands the mailbox on, and one that loses the database stops reading.
 */
async function takeTurn(ctx: Context, account: Account, pace: Pace, stopping: AbortSignal): Promise<void> {
  const holder = new pg.Client({ ...ctx.pool.options, application_name: 'bastione mailbox' });
  const ended = new AbortController();
  const end = (): void => ended.abort();
  holder.on('error', end);
  stopping.addEventListener('abort', end);
  try {
    await holder.connect();
    while (!ended.signal.aborted && !(await tryToHold(holder, `mailbox:${account.key}`))) {
      await pause(pace.checkMs, ended.signal);
    }
    if (!ended.signal.aborted) await follow(ctx, account, pace, ended.signal);
  } finally {
    stopping.removeEventListener('abort', end);
    await holder.end();
  }
}

async function attend(ctx: Context, account: Account, pace: Pace, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    await takeTurn(ctx, account, pace, stopping).catch((err) => {
      // The job worker logs the database's absence.
      if (!isDatabaseUnavailable(err)) ctx.log.error({ err }, 'mailbox reading paused');
    });
    await pause(pace.checkMs, stopping);
  }
}

/** Follows every mailbox in `IMAP_URL`, beside any number of other processes. */
export function startReading(ctx: Context, pace: Pace = PACE): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const readers = Promise.all(accountsOf(ctx.config).map((account) => attend(ctx, account, pace, stopping.signal)));
  return {
    async stop() {
      stopping.abort();
      await Promise.race([readers, sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
