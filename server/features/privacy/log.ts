import { createHmac } from 'node:crypto';
import { type Outcome, type PrivacyKind, privacyDeadline } from '@shared/rules/privacy';
import { romeDay } from '@shared/rules/rome-time';
import {
  type Created,
  type ListQuery,
  type PrivacyRequest,
  type PrivacyRequestForm,
  privacyRequests,
} from '@shared/schema';
import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { createIdempotently } from '../../intake/idempotency';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { AppError, fieldError, found } from '../../platform/errors';
import { deleteMorningMailWith } from '../../platform/mail/changes';
import { type Page, readPage } from '../../platform/paging';
import { storedSecret } from '../../platform/secrets';

const isOpen = isNull(privacyRequests.doneAt);

/** Under a key of its own, so that changing the session secret doesn't make the log uncheckable. */
async function hashAddresses(tx: Tx, emails: string[]): Promise<string[]> {
  const key = await storedSecret(tx, 'privacy-log');
  return emails.map((email) => createHmac('sha256', key).update(email).digest('base64url'));
}

export async function readLogOf(tx: Tx, emails: string[]): Promise<Omit<PrivacyRequest, 'email' | 'outcome'>[]> {
  const { id, kind, receivedOn, dueOn, doneAt, emailHash, createdAt } = privacyRequests;
  const isTheirs = isAmong(emailHash, await hashAddresses(tx, emails));
  return tx.select({ id, kind, receivedOn, dueOn, doneAt }).from(privacyRequests).where(isTheirs).orderBy(createdAt);
}

export function readOpenRequests(tx: Tx, email: string): Promise<PrivacyRequest[]> {
  return tx.select().from(privacyRequests).where(eq(privacyRequests.email, email)).orderBy(privacyRequests.dueOn);
}

async function insertRequest(tx: Tx, { email, kind, ...form }: PrivacyRequestForm, now: Date): Promise<Created> {
  const receivedOn = form.receivedOn ?? romeDay(now);
  if (receivedOn > romeDay(now)) {
    throw fieldError('invalid', 'receivedOn', { it: 'non può essere nel futuro', en: 'it can’t be in the future' });
  }
  const emailHash = only(await hashAddresses(tx, [email]));
  const row = { kind, email, emailHash, receivedOn, dueOn: privacyDeadline(receivedOn), createdAt: now };
  return only(await tx.insert(privacyRequests).values(row).returning({ id: privacyRequests.id }));
}

export function logRequest(ctx: Context, caller: Caller, form: PrivacyRequestForm): Promise<Created> {
  return createIdempotently(ctx, caller, (tx) => insertRequest(tx, form, ctx.clock.now()));
}

/** Closing forgets the address, here and in the morning mails that listed the request. */
async function close(tx: Tx, which: SQL | undefined, outcome: Outcome | null, now: Date): Promise<PrivacyRequest[]> {
  const closed = await tx
    .update(privacyRequests)
    .set({ email: null, doneAt: now, outcome })
    .where(and(which, isOpen))
    .returning();
  await deleteMorningMailWith(tx, idsOf(closed));
  return closed;
}

/** The address's open requests of a kind. When none was logged, it logs one that arrived today. */
async function openRequestsOf(tx: Tx, email: string, kind: PrivacyKind, now: Date): Promise<SQL | undefined> {
  const which = and(eq(privacyRequests.email, email), eq(privacyRequests.kind, kind));
  if (!(await tx.$count(privacyRequests, which))) await insertRequest(tx, { email, kind, receivedOn: null }, now);
  return which;
}

/** A download can break, and the owner has still to send it on, so this closes nothing. Answers the requests' ids. */
export async function logCopy(tx: Tx, email: string, outcome: Outcome, now: Date): Promise<string[]> {
  const asked = await openRequestsOf(tx, email, 'export', now);
  return idsOf(await tx.update(privacyRequests).set({ outcome }).where(asked).returning());
}

/** `emails` are all that were erased: `email`, and any former ones. */
type Erasure = { email: string; emails: string[]; outcome: Outcome };

export async function logErasure(tx: Tx, { email, emails, outcome }: Erasure, now: Date): Promise<PrivacyRequest> {
  const asked = await openRequestsOf(tx, email, 'erasure', now);
  const isTheirs = isAmong(privacyRequests.email, emails);
  const answered = await close(tx, asked, outcome, now);
  await close(tx, and(isTheirs, eq(privacyRequests.kind, 'erasure')), outcome, now);
  // Nothing is left to copy or correct, and an open request would keep the address.
  await close(tx, isTheirs, null, now);
  return only(answered);
}

export async function readRequest({ db }: Context, id: string): Promise<PrivacyRequest> {
  return found(await db.select().from(privacyRequests).where(eq(privacyRequests.id, id)));
}

/** For a request that was answered some other way, refused, or logged by mistake. */
export async function closeRequest(ctx: Context, id: string): Promise<PrivacyRequest> {
  await transaction(ctx.db, (tx) => close(tx, eq(privacyRequests.id, id), null, ctx.clock.now()));
  return readRequest(ctx, id);
}

/** Closes as answered the requests that one copy was taken for. Saying so twice changes nothing. */
export async function markDelivered(ctx: Context, id: string): Promise<PrivacyRequest> {
  const { kind, email, outcome } = await readRequest(ctx, id);
  if (kind !== 'export' || !outcome) {
    throw new AppError('conflict', {
      it: 'Per questa richiesta non c’è una copia da consegnare: scaricala prima.',
      en: 'This request has no copy to deliver: download it first.',
    });
  }
  if (email) {
    const hasCopy = and(eq(privacyRequests.email, email), isNotNull(privacyRequests.outcome));
    await transaction(ctx.db, (tx) => close(tx, hasCopy, outcome, ctx.clock.now()));
  }
  return readRequest(ctx, id);
}

export function listRequests({ db }: Context, query: ListQuery<'open' | 'done'>): Promise<Page<PrivacyRequest>> {
  const filters = { open: isOpen, done: isNotNull(privacyRequests.doneAt) };
  return readPage(db, privacyRequests, query.status ? filters[query.status] : undefined, query);
}
