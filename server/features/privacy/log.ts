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
import { createOnce } from '../../intake/idempotency';
import { idsOf, isAmong } from '../../platform/bulk';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx } from '../../platform/database';
import { fieldError, found } from '../../platform/errors';
import { type Page, readPage } from '../../platform/paging';
import { keptSecret } from '../../platform/secrets';
import { deleteMail, isMorningMailWith } from './register/mail';

const isOpen = isNull(privacyRequests.doneAt);

/** Under a key of its own, so that changing the session secret doesn't make the log uncheckable. */
async function hashAddresses(tx: Tx, emails: string[]): Promise<string[]> {
  const key = await keptSecret(tx, 'privacy-log');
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
  return createOnce(ctx, caller, (tx) => insertRequest(tx, form, ctx.clock.now()));
}

/** Closing forgets the address, here and in the morning mails that listed the request. */
async function close(tx: Tx, which: SQL | undefined, outcome: Outcome | null, now: Date): Promise<PrivacyRequest[]> {
  const closed = await tx
    .update(privacyRequests)
    .set({ email: null, doneAt: now, outcome })
    .where(and(which, isOpen))
    .returning();
  await deleteMail(tx, isMorningMailWith(idsOf(closed)));
  return closed;
}

type Done = { email: string; kind: PrivacyKind; outcome: Outcome };

/** Closes the open requests that this answers. When none was logged, it logs one that arrived today. */
export async function logDone(tx: Tx, { email, kind, outcome }: Done, now: Date): Promise<PrivacyRequest> {
  const isTheirs = eq(privacyRequests.email, email);
  const isAnswered = and(isTheirs, eq(privacyRequests.kind, kind));
  if (!(await tx.$count(privacyRequests, isAnswered))) await insertRequest(tx, { email, kind, receivedOn: null }, now);
  const answered = await close(tx, isAnswered, outcome, now);
  // Nothing is left to copy or correct, and an open request would keep the address.
  if (kind === 'erasure') await close(tx, isTheirs, null, now);
  return only(answered);
}

export async function readRequest({ db }: Context, id: string): Promise<PrivacyRequest> {
  return found(await db.select().from(privacyRequests).where(eq(privacyRequests.id, id)));
}

/** For a request that was answered some other way, refused, or logged by mistake. */
export async function closeRequest(ctx: Context, id: string): Promise<PrivacyRequest> {
  await ctx.db.transaction((tx) => close(tx, eq(privacyRequests.id, id), null, ctx.clock.now()));
  return readRequest(ctx, id);
}

export function listRequests({ db }: Context, query: ListQuery<'open' | 'done'>): Promise<Page<PrivacyRequest>> {
  const filters = { open: isOpen, done: isNotNull(privacyRequests.doneAt) };
  return readPage(db, privacyRequests, query.status ? filters[query.status] : undefined, query);
}
