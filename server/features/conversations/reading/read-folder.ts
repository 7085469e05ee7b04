import { DAY_MS } from '@shared/rules/days';
import type { MailboxFolder } from '@shared/rules/mailboxes';
import type { ImapFlow, MailboxObject, SearchObject } from 'imapflow';
import type { Context } from '../../../platform/context';
import { isDatabaseUnavailable, transaction } from '../../../platform/database';
import { fileBounce } from '../bounces';
import { fileMessage } from '../filing';
import { knownSince } from '../known';
import type { ParsedMessage } from '../parsing/types';
import type { Account } from './account';
import { download, downloadHeaders } from './download';
import { isBusy, MailboxError } from './failure';
import { advanceCursor, type Cursor, openCursor } from './state';
import { isWithKnown, looksLikeBounce, mayBeOurBounce, partiesOf, SUMMARY, type Summary, timeOf } from './wanted';

const BATCH = 250;
/** How many of the inbox's last messages can hold a bounce that came before its copy in Sent. */
const RECENT = 20;
const TRIES = 5;
/** A server that says it is busy gets about half an hour. Some say so for ever of one message. */
const TRIES_WHILE_BUSY = 60;

/** The failed tries at each step of a message. They outlive a connection. */
export type Setbacks = Map<string, { failures: number; isHopeless: boolean }>;
export type Reader = { ctx: Context; account: Account; client: ImapFlow; setbacks: Setbacks };
type Pass = Reader & { cursor: Cursor };

/**
 * A failure ends the round, since it may be the network's. When the same step of the same message keeps failing, the
 * fault is taken to be the message's, and this answers `undefined` so that the others can go on.
 */
async function unlessHopeless<Result>(
  { client, setbacks, cursor }: Pass,
  step: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const key = `${cursor.folder} ${cursor.uidValidity} ${step}`;
  if (setbacks.get(key)?.isHopeless) return undefined;
  return work().catch((error) => {
    if (client.usable && isDatabaseUnavailable(error)) throw error;
    const failures = (setbacks.get(key)?.failures ?? 0) + 1;
    setbacks.set(key, { failures, isHopeless: failures >= (isBusy(error) ? TRIES_WHILE_BUSY : TRIES) });
    throw error;
  });
}

async function search(client: ImapFlow, query: SearchObject): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!Array.isArray(uids)) throw new MailboxError(client.usable ? 'server_error' : 'unreachable');
  return uids.sort((a, b) => a - b);
}

/** One broken message can make a server refuse a whole batch, which is then halved until that one is alone. */
async function summarize(pass: Pass, uids: number[]): Promise<Summary[]> {
  const { client, ctx } = pass;
  const fetch = (): Promise<Summary[]> => client.fetchAll(`${uids[0]}:${uids.at(-1)}`, SUMMARY, { uid: true });
  if (uids.length === 1) {
    const found = await unlessHopeless(pass, `envelope ${uids[0]}`, fetch);
    if (!found) ctx.log.warn({ uid: uids[0] }, 'the mail server cannot give a message');
    return found ?? [];
  }
  return fetch().catch(async (error) => {
    if (!client.usable) throw error;
    const half = Math.ceil(uids.length / 2);
    return [...(await summarize(pass, uids.slice(0, half))), ...(await summarize(pass, uids.slice(half)))];
  });
}

/** The message and the cursor move together, so a crash leaves both or neither. */
async function file({ ctx, cursor }: Pass, summary: Summary, parsed: ParsedMessage | null): Promise<true> {
  const receivedAt = new Date(timeOf(summary.internalDate) || ctx.clock.now());
  await transaction(ctx.db, async (tx) => {
    if (parsed?.kind === 'bounce') await fileBounce(tx, ctx, parsed);
    else if (parsed) await fileMessage(tx, ctx, parsed, { folder: cursor.folder, receivedAt });
    await advanceCursor(tx, cursor, summary.uid);
  });
  return true;
}

async function take(pass: Pass, summary: Summary): Promise<void> {
  const { client, ctx } = pass;
  const { uid } = summary;
  const whole = async (): Promise<true> => file(pass, summary, await download(client, summary));
  const line = async (): Promise<true> => file(pass, summary, await downloadHeaders(client, uid, 'unreadable'));
  if (await unlessHopeless(pass, `body ${uid}`, whole)) return;
  ctx.log.warn({ uid, folder: pass.cursor.folder }, 'a message cannot be read');
  await unlessHopeless(pass, `headers ${uid}`, line);
}

async function takeIfOurBounce(pass: Pass, summary: Summary): Promise<void> {
  if (!looksLikeBounce(summary)) return;
  const isOurs = (): Promise<boolean> => mayBeOurBounce(pass.ctx.db, pass.client, summary);
  if (await unlessHopeless(pass, `bounce ${summary.uid}`, isOurs)) await take(pass, summary);
}

/** A mail program may put its copy in Sent after the bounce has come back, which then meant nothing to us. */
async function readBouncesAgain(pass: Pass): Promise<void> {
  const { lastUid } = pass.cursor;
  if (lastUid === 0) return;
  const uids = await search(pass.client, { uid: `${Math.max(1, lastUid - RECENT + 1)}:${lastUid}` });
  for (const summary of uids.length > 0 ? await summarize(pass, uids) : []) await takeIfOurBounce(pass, summary);
}

/** With `only`, just the mail of those addresses is taken. */
async function readMessages(pass: Pass, uids: number[], only?: Map<string, Date>): Promise<void> {
  const { ctx, cursor } = pass;
  for (let start = 0; start < uids.length; start += BATCH) {
    const batch = uids.slice(start, start + BATCH);
    // A server also reports, unasked, the flags that someone changes meanwhile.
    const summaries = (await summarize(pass, batch)).filter(({ envelope }) => envelope).sort((a, b) => a.uid - b.uid);
    const known = only ?? (await knownSince(ctx.db, summaries.flatMap(partiesOf), ctx.config));
    for (const summary of summaries) {
      if (isWithKnown(summary, known)) await take(pass, summary);
      else if (!only && cursor.folder === 'inbox') await takeIfOurBounce(pass, summary);
    }
    await advanceCursor(ctx.db, cursor, Math.max(...batch));
  }
}

/**
 * Files what is new in the open folder, and then what was passed over of the addresses in `lookBack`. Answers whether
 * anything was new. `hasNewSent` is that answer for Sent.
 */
export async function readFolder(
  reader: Reader,
  folder: MailboxFolder,
  { path, uidValidity, exists }: MailboxObject,
  lookBack: Map<string, Date>,
  hasNewSent = false,
): Promise<boolean> {
  const { ctx, account, client } = reader;
  const cursor = await openCursor(ctx.db, { mailboxKey: account.key, folder, path, uidValidity: String(uidValidity) });
  const pass = { ...reader, cursor };
  const { lastUid } = cursor;
  if (exists === 0) return false;
  if (hasNewSent) await readBouncesAgain(pass);
  // `n:*` always includes the last message, even when that is below n.
  const fresh = (await search(client, { uid: `${lastUid + 1}:*` })).filter((uid) => uid > lastUid);
  await readMessages(pass, fresh);
  if (lookBack.size === 0 || lastUid === 0) return fresh.length > 0;
  // A server compares days, in its own time zone.
  const oldest = [...lookBack.values()].map(Number).reduce((a, b) => Math.min(a, b));
  const since = new Date(oldest - DAY_MS);
  await readMessages(pass, await search(client, { uid: `1:${lastUid}`, since }), lookBack);
  return fresh.length > 0;
}
