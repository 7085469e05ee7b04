import type { Language } from '@shared/rules/language';
import { type Outcome, SECTIONS } from '@shared/rules/privacy';
import { REQUEST_KINDS, REQUESTS } from '@shared/rules/requests';
import { romeDay } from '@shared/rules/rome-time';
import type {
  Holdings,
  PrivacyErasureForm,
  PrivacyExportForm,
  PrivacyLookupForm,
  PrivacyRequest,
} from '@shared/schema';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import type { Scope } from '../../platform/declarations/tables';
import { emit } from '../../platform/events';
import { readSettings } from '../../platform/settings';
import type { Copy } from './copy/copy';
import { describeHeld } from './copy/describe';
import {
  findLeftBehind,
  formerAddressesOf,
  laterAddressesOf,
  ownAddresses,
  withFormerAddresses,
} from './former-addresses';
import type { Held } from './held';
import { copyParts, eraseHeld, readHeld } from './held';
import { logCopy, logErasure, readOpenRequests } from './log';
import { findSubject, lockSubject } from './subject';

declare module '../../platform/events' {
  interface Events {
    /** The ids are of the log of privacy requests. */
    'privacy.exported': { requestIds: string[] };
    'privacy.erased': { requestId: string };
  }
}

/** Whatever they wrote last, which has their current name and language. */
function latestOf(held: Held): { firstName?: string; lastName?: string; language?: Language } {
  const requests = REQUEST_KINDS.flatMap((kind) => held[REQUESTS[kind].collection]);
  const rows = requests.length > 0 ? requests : held.offers;
  return rows.toSorted((a, b) => Number(a.createdAt) - Number(b.createdAt)).at(-1) ?? {};
}

function nameOf(held: Held): string | null {
  const { firstName, lastName } = held.profile[0] ?? { ...held.account[0], ...latestOf(held) };
  return [firstName, lastName].filter(Boolean).join(' ') || null;
}

const wonOffers = ({ offers }: Held): number => offers.filter(({ status }) => status === 'won').length;

const upcomingCalls = ({ appointments, interviews }: Held, now: Date): number =>
  [...appointments, ...interviews].filter(
    ({ status, isSpam, endsAt }) => status === 'scheduled' && !isSpam && Number(endsAt) > +now,
  ).length;

/** How many records of each section there are, not counting the log itself or those that are `left`. */
function countHeld(held: Held, left?: Held): Outcome['counts'] {
  const counts = SECTIONS.filter((section) => section !== 'privacyRequests').map(
    (section) => [section, held[section].length - (left?.[section].length ?? 0)] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/** What each former address holds apart from the person's page. Those that hold nothing are left out. */
async function describeFormerAddresses(scope: Scope, email: string): Promise<Holdings['formerAddresses']> {
  const described: Holdings['formerAddresses'] = [];
  for (const former of await formerAddressesOf(scope.tx, email)) {
    const held = await readHeld({ ...scope, subject: await findLeftBehind(scope, former) });
    const counts = countHeld(held);
    if (Object.keys(counts).length > 0) described.push({ email: former, name: nameOf(held), counts });
  }
  return described;
}

/** Whoever asks: their language, and a signal that aborts when they stop waiting. */
type Asker = { language: Language; signal: AbortSignal };

export async function lookUp(
  ctx: Context,
  { email, limit }: PrivacyLookupForm,
  { language, signal }: Asker,
): Promise<Holdings> {
  const { held, ...rest } = await transaction(ctx.db, async (tx) => {
    const scope = { tx, ctx, signal, subject: await findSubject(tx, ctx, { emails: await ownAddresses(tx, email) }) };
    return {
      held: await readHeld(scope),
      openRequests: await readOpenRequests(tx, email),
      formerAddresses: await describeFormerAddresses(scope, email),
      laterAddresses: await laterAddressesOf(tx, email),
    };
  });
  return {
    email,
    name: nameOf(held),
    sections: await describeHeld(held, copyParts(ctx), language, { limit, signal }),
    wonOffers: wonOffers(held),
    runningContracts: held.contracts.filter(({ endDate }) => String(endDate) >= romeDay(ctx.clock.now())).length,
    upcomingCalls: upcomingCalls(held, ctx.clock.now()),
    ...rest,
  };
}

/** Reads all but the files' contents, and notes the copy in the log. The request stays open until it is delivered. */
export function takeCopy(ctx: Context, form: PrivacyExportForm, asker: Asker): Promise<Copy> {
  const { email } = form;
  return transaction(ctx.db, async (tx) => {
    const now = ctx.clock.now();
    const subject = await findSubject(tx, ctx, { emails: await withFormerAddresses(tx, email, form.formerEmails) });
    const held = await readHeld({ tx, ctx, subject, signal: asker.signal });
    const language = form.language ?? latestOf(held).language ?? asker.language;
    await advisoryLock(tx, `privacy:${email}`);
    const outcome = { language, counts: countHeld(held), keptOffers: 0, cancelledCalls: 0 };
    await emit(tx, ctx, 'privacy.exported', { requestIds: await logCopy(tx, email, outcome, now), at: now });
    const settings = await readSettings(tx);
    return {
      email,
      name: nameOf(held),
      language,
      held,
      settings,
      parts: copyParts(ctx),
      publicUrl: ctx.config.publicUrl,
      now,
    };
  });
}

/** Erases in one transaction, and answers the log's entry, which is the receipt. Nobody is told. */
export function erase(
  ctx: Context,
  { email, formerEmails }: PrivacyErasureForm,
  fallback: Language,
): Promise<PrivacyRequest> {
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, `privacy:${email}`);
    const now = ctx.clock.now();
    const emails = await withFormerAddresses(tx, email, formerEmails);
    const scope = { tx, ctx, subject: await lockSubject(tx, ctx, emails) };
    const held = await readHeld(scope);
    await eraseHeld(scope);
    const left = await readHeld(scope);
    const outcome = {
      language: latestOf(held).language ?? fallback,
      counts: countHeld(held, left),
      keptOffers: wonOffers(left),
      cancelledCalls: upcomingCalls(held, now),
    };
    const receipt = await logErasure(tx, { email, emails, outcome }, now);
    await emit(tx, ctx, 'privacy.erased', { requestId: receipt.id, at: now });
    return receipt;
  });
}
